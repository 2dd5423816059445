<?xml version="1.0" ?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.matricula</groupId>
    <artifactId>bench</artifactId>
    <version>1.0.0</version>
  </parent>
  <artifactId>bench-harness</artifactId>
  <description>Runs the three benchmarks.</description>

  <dependencies>
    <dependency>
      <groupId>dev.matricula</groupId>
      <artifactId>cli</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>

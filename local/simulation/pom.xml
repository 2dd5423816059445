<?xml version="1.0" ?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.matricula</groupId>
    <artifactId>local</artifactId>
    <version>1.0.0</version>
  </parent>
  <artifactId>simulation</artifactId>
  <description>The whole product in memory, under seeded faults.</description>
  <dependencies>
    <dependency>
      <groupId>dev.matricula</groupId>
      <artifactId>audit</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>

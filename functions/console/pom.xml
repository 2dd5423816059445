<?xml version="1.0" ?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.matricula</groupId>
    <artifactId>functions</artifactId>
    <version>1.0.0</version>
  </parent>
  <artifactId>console</artifactId>
</project>

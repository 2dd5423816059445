<?xml version="1.0" ?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.matricula</groupId>
    <artifactId>matricula</artifactId>
    <version>1.0.0</version>
  </parent>
  <artifactId>local</artifactId>
  <description>Never deployed: all that runs, checks and measures Matricula on one machine.</description>
  <packaging>pom</packaging>
  <modules>
    <module>sandbox</module>
    <module>stack</module>
    <module>audit</module>
    <module>simulation</module>
    <module>cli</module>
    <module>e2e</module>
  </modules>
</project>

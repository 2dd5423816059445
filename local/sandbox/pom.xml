<?xml version="1.0" ?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.matricula</groupId>
    <artifactId>local</artifactId>
    <version>1.0.0</version>
  </parent>
  <artifactId>sandbox</artifactId>
  <description>Stand-ins for the identity provider, the payment providers, the mailbox and an LMS.</description>
  <dependencies>
    <dependency>
      <groupId>dev.matricula</groupId>
      <artifactId>payments</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.matricula</groupId>
      <artifactId>notifications</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>

<?xml version="1.0" ?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.matricula</groupId>
    <artifactId>functions</artifactId>
    <version>1.0.0</version>
  </parent>
  <artifactId>notifications</artifactId>
  <dependencies>
    <dependency>
      <groupId>software.amazon.awssdk</groupId>
      <artifactId>ses</artifactId>
    </dependency>
    <dependency>
      <groupId>jakarta.mail</groupId>
      <artifactId>jakarta.mail-api</artifactId>
      <version>2.1.5</version>
    </dependency>
    <!-- The encoders behind that API, without the mail protocols. -->
    <dependency>
      <groupId>org.eclipse.angus</groupId>
      <artifactId>angus-core</artifactId>
      <version>2.0.5</version>
      <scope>runtime</scope>
      <exclusions>
        <exclusion>
          <groupId>org.eclipse.angus</groupId>
          <artifactId>angus-activation</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
  </dependencies>
</project>

<?xml version="1.0" ?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.matricula</groupId>
    <artifactId>matricula</artifactId>
    <version>1.0.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>bench</artifactId>
  <packaging>pom</packaging>
  <description>The benchmarks. They are outside the default build; ./run builds and runs them.</description>

  <modules>
    <!-- The product joins this reactor, so that it need not be installed. -->
    <module>../..</module>
    <module>harness</module>
    <module>runtime</module>
    <module>sdk</module>
    <module>spring</module>
    <module>quarkus</module>
  </modules>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <!-- Packs target/function.zip as the product's functions are packed. -->
          <artifactId>maven-assembly-plugin</artifactId>
          <configuration>
            <descriptors>
              <descriptor>../../../functions/archive.xml</descriptor>
            </descriptors>
            <finalName>function</finalName>
            <appendAssemblyId>false</appendAssemblyId>
            <attach>false</attach>
          </configuration>
          <executions>
            <execution>
              <phase>package</phase>
              <goals>
                <goal>single</goal>
              </goals>
            </execution>
          </executions>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>
</project>

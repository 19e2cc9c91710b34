<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.sensorline</groupId>
    <artifactId>sensorline</artifactId>
    <version>0.4.0</version>
  </parent>

  <artifactId>kafka-fixture</artifactId>
  <description>Kafka for the services' tests: in a container where Docker answers, and under our launcher otherwise.</description>

  <dependencies>
    <dependency>
      <groupId>io.sensorline</groupId>
      <artifactId>core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>io.sensorline</groupId>
      <artifactId>broker</artifactId>
      <version>${project.version}</version>
      <!-- Only so that it is built first: it runs as a process of its own. -->
      <scope>provided</scope>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>io.quarkus</groupId>
      <artifactId>quarkus-test-common</artifactId>
    </dependency>
    <dependency>
      <groupId>org.testcontainers</groupId>
      <artifactId>testcontainers-kafka</artifactId>
    </dependency>
    <dependency>
      <groupId>org.awaitility</groupId>
      <artifactId>awaitility</artifactId>
      <scope>compile</scope>
    </dependency>
  </dependencies>
</project>

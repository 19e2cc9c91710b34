<?xml version="1.0"?>
<!DOCTYPE import-control PUBLIC "-//Checkstyle//DTD ImportControl Configuration 1.4//EN"
    "https://checkstyle.org/dtds/import_control_1_4.dtd">
<!-- Who may import what. The innermost rule wins, and what no rule allows is refused. -->
<import-control pkg="io.sensorline">
  <allow pkg="java"/>
  <allow pkg="javax.net"/>
  <allow pkg="javax.security"/>
  <allow pkg="org.jspecify.annotations"/>
  <allow pkg="org.slf4j"/>
  <allow pkg="com.fasterxml.jackson"/>
  <allow pkg="io.sensorline.core"/>

  <!-- Plain Java: no Quarkus, and no service. -->
  <subpackage name="core">
    <allow pkg="org.apache.kafka"/>
    <allow pkg="com.github.luben.zstd"/>
    <allow pkg="de.siegmar.fastcsv"/>
    <subpackage name="settings">
      <allow pkg="io.smallrye.config"/>
      <allow pkg="org.eclipse.microprofile.config"/>
      <allow pkg="org.yaml.snakeyaml"/>
    </subpackage>
  </subpackage>
  <subpackage name="broker">
    <allow pkg="io.sensorline.broker"/>
    <allow pkg="kafka"/>
    <allow pkg="scala"/>
    <allow pkg="org.apache.kafka"/>
    <allow pkg="io.micrometer"/>
    <allow pkg="javax.management"/>
    <allow pkg="com.sun.net.httpserver"/>
  </subpackage>
  <subpackage name="cli">
    <allow pkg="io.sensorline.cli"/>
    <allow pkg="org.bouncycastle"/>
    <allow pkg="com.google.cloud.tools.jib"/>
    <allow pkg="org.apache.commons.compress"/>
    <allow pkg="org.yaml.snakeyaml"/>
    <allow pkg="picocli"/>
    <allow pkg="org.apache.kafka"/>
  </subpackage>
  <!-- The judge of the product shares no code with it. -->
  <subpackage name="campaign">
    <disallow pkg="io.sensorline.core"/>
    <allow pkg="io.sensorline.campaign"/>
    <allow pkg="org.apache.kafka"/>
    <allow pkg="picocli"/>
  </subpackage>
  <subpackage name="fixture">
    <allow pkg=".*" regex="true"/>
  </subpackage>

  <!-- The services and their glue. They talk to Kafka through channels, and never import each other. -->
  <subpackage name="(service|gateway|router|fleet|archive)" regex="true">
    <disallow class="org\.apache\.kafka\.clients\.\w+\.Kafka(Producer|Consumer)" regex="true"/>
    <allow pkg="org.apache.kafka"/>
    <allow pkg="io.sensorline.service"/>
    <allow pkg="jakarta"/>
    <allow pkg="io.quarkus"/>
    <allow pkg="io.smallrye"/>
    <allow pkg="io.micrometer"/>
    <allow pkg="org.eclipse.microprofile"/>
    <allow pkg="org.jboss.resteasy.reactive"/>
    <allow pkg="com.pi4j"/>
    <allow pkg="org.sqlite"/>
    <allow pkg="org.duckdb"/>
    <allow pkg="io.vertx"/>
    <allow pkg="de.siegmar.fastcsv"/>
    <allow pkg="io\.sensorline\.(gateway|router|fleet|archive)" regex="true"/>
    <subpackage name="graal">
      <allow pkg="org.graalvm.nativeimage"/>
      <allow pkg="com.github.luben.zstd"/>
    </subpackage>
    <!-- The one exception: docs/architecture.md says why. -->
    <subpackage name="transaction">
      <file name="KafkaLedger">
        <allow pkg="org.apache.kafka"/>
      </file>
    </subpackage>
  </subpackage>
</import-control>

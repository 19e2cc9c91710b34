<?xml version="1.0"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN"
    "https://checkstyle.org/dtds/configuration_1_3.dtd">
<!-- Layout is Spotless's job, and bugs are Error Prone's. These rules are about shape. -->
<module name="Checker">
  <module name="FileLength">
    <property name="max" value="320"/>
  </module>
  <module name="JavadocPackage">
    <property name="id" value="mainOnly"/>
  </module>
  <module name="SuppressionSingleFilter">
    <property name="id" value="mainOnly"/>
    <property name="files" value="[\\/]src[\\/]test[\\/]"/>
  </module>
  <module name="RegexpSingleline">
    <property name="id" value="testOnly"/>
    <property name="format" value="Thread\.sleep|@Disabled"/>
    <property name="message" value="Tests wait for conditions, and none is switched off."/>
  </module>
  <module name="SuppressionSingleFilter">
    <property name="id" value="testOnly"/>
    <property name="files" value="[\\/]src[\\/]main[\\/]"/>
  </module>
  <module name="TreeWalker">
    <module name="ImportControl">
      <property name="id" value="mainOnly"/>
      <property name="file" value="${lint.dir}/imports.xml"/>
    </module>
    <module name="MissingJavadocType">
      <property name="id" value="mainOnly"/>
      <property name="scope" value="package"/>
      <property name="excludeScope" value="private"/>
    </module>
    <module name="AvoidStarImport"/>
    <module name="UnusedImports"/>
    <module name="UnusedLocalVariable"/>
    <module name="UnusedLambdaParameterShouldBeUnnamed"/>
    <module name="PackageName">
      <property name="format" value="^io\.sensorline(\.(?!util\b|model\b|impl\b)[a-z][a-z0-9]*)+$"/>
    </module>
    <module name="TypeName"/>
    <module name="MethodName"/>
    <module name="MemberName"/>
    <module name="ConstantName"/>
    <module name="ParameterName"/>
    <module name="LocalVariableName"/>
    <module name="NeedBraces"/>
    <module name="EmptyCatchBlock"/>
    <module name="EqualsHashCode"/>
    <module name="FallThrough"/>
    <module name="OneTopLevelClass"/>
    <module name="StringLiteralEquality"/>
    <module name="SimplifyBooleanExpression"/>
    <module name="MethodLength">
      <property name="max" value="70"/>
    </module>
    <module name="CyclomaticComplexity">
      <property name="max" value="15"/>
      <property name="switchBlockAsSingleDecisionPoint" value="true"/>
    </module>
  </module>
</module>

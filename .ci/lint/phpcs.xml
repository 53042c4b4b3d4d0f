<?xml version="1.0"?>
<ruleset name="urlspec">
  <description>PSR-12, less the rules about autoloading: these are scripts.</description>
  <rule ref="PSR12">
    <exclude name="PSR1.Files.SideEffects"/>
    <exclude name="PSR1.Classes.ClassDeclaration"/>
  </rule>
</ruleset>

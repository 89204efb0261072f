<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-warren-record">
    <comment>Warren saved game</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.warren.Warren"/>
    <glob pattern="*.warren"/>
  </mime-type>
  <mime-type type="text/x-warren-level">
    <comment>Warren level</comment>
    <sub-class-of type="text/plain"/>
    <icon name="org.warren.Warren"/>
    <glob pattern="*.field"/>
    <glob pattern="*.puzzle"/>
    <glob pattern="*.maze"/>
  </mime-type>
  <mime-type type="application/x-warren-assignment">
    <comment>Warren assignment</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.warren.Warren"/>
    <glob pattern="*.assignment"/>
  </mime-type>
  <mime-type type="application/x-warren-marking">
    <comment>Warren marking</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.warren.Warren"/>
    <glob pattern="*.marking"/>
  </mime-type>
</mime-info>

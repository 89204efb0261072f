<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.warren.Warren</id>
  <name>Warren</name>
  <summary>Play, program and grade three games from first programming courses</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The Warren developers</developer_name>
  <description>
    <p>
      Warren holds Rabbit Hunt, Force Field and Demon Hunt. Play them by hand, watch a built-in
      player, or write your own in Java, Python or C++ and see why it lost. A teacher can grade a
      whole class from one download.
    </p>
  </description>
  <launchable type="desktop-id">org.warren.Warren.desktop</launchable>
  <provides>
    <binary>warren</binary>
    <mediatype>application/x-warren-record</mediatype>
    <mediatype>text/x-warren-level</mediatype>
    <mediatype>application/x-warren-assignment</mediatype>
    <mediatype>application/x-warren-marking</mediatype>
  </provides>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="1.2.0" date="2026-12-31"/>
    <release version="1.1.0" date="2026-12-26"/>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>

<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.drawbridge.Drawbridge</id>
  <name>Drawbridge</name>
  <summary>Console for AI agents that talk over WebSocket and act on web pages</summary>
  <developer_name>The Drawbridge contributors</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Drawbridge runs an agent server, a simulated web page and a chat widget, and traces every frame between them.
      It also stands between your own widget and server as a proxy.
    </p>
    <ul>
      <li>Developers see which protocol rule was broken, and reproduce the fault on cue</li>
      <li>Support staff approve, edit or reject the tool calls that wait for a person</li>
    </ul>
  </description>
  <launchable type="desktop-id">org.drawbridge.Drawbridge.desktop</launchable>
  <provides>
    <binary>drawbridge</binary>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.2.0" date="2027-01-04"/>
    <release version="0.1.0" date="2027-01-02"/>
  </releases>
</component>

<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.gravebook.Gravebook</id>
  <name>Gravebook</name>
  <summary>Campaign manager for small horror and wasteland games</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Gravebook keeps rosters across games, prints character sheets and cards, and helps a GM run hidden
      movement. Any past mistake can be corrected, and every number explains itself.
    </p>
    <p>
      It is an unofficial aid for Necropolis, When Darkness Falls, a Fallout homebrew and the Nomicnecron.
    </p>
  </description>
  <launchable type="desktop-id">org.gravebook.Gravebook.desktop</launchable>
  <provides>
    <binary>gravebook</binary>
    <mediatype>application/x-gravebook</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>

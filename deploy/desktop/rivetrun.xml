<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-rivetrun-recording">
    <comment>Rivetrun recording</comment>
    <icon name="rivetrun"/>
    <glob pattern="*.rvr"/>
    <magic>
      <match type="string" offset="0" value="RIVETRUN"/>
    </magic>
  </mime-type>
</mime-info>

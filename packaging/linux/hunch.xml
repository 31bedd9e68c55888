<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-hunchpack">
    <comment>Hunch course pack</comment>
    <sub-class-of type="application/zip"/>
    <icon name="hunch"/>
    <glob pattern="*.hunchpack"/>
  </mime-type>
</mime-info>

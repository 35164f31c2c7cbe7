<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-duelo-lesson">
    <comment>Duelo de Classes lesson</comment>
    <comment xml:lang="pt">Lição do Duelo de Classes</comment>
    <icon name="duelo"/>
    <glob pattern="*.duelo"/>
  </mime-type>
</mime-info>

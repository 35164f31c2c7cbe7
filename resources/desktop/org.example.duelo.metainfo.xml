<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.example.duelo</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Duelo de Classes</name>
  <summary>Duel with questions on object-oriented programming</summary>
  <summary xml:lang="pt-BR">Duele com perguntas de programação orientada a objetos</summary>
  <description>
    <p>An offline quiz game for students and their teacher. Two players pick characters and take turns at
      multiple-choice questions.</p>
    <p xml:lang="pt-BR">Um jogo de perguntas para estudantes e professores, que funciona sem internet. Dois jogadores
      escolhem personagens e se revezam em perguntas de múltipla escolha.</p>
    <p>The questions come from a plain text file, so the game serves any subject.</p>
    <p xml:lang="pt-BR">As perguntas vêm de um arquivo de texto, então o jogo serve para qualquer matéria.</p>
  </description>
  <launchable type="desktop-id">duelo.desktop</launchable>
  <provides>
    <binary>duelo</binary>
    <binary>duelo-cli</binary>
  </provides>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="1.1.0" date="2027-01-07"/>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>

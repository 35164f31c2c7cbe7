<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>ClassDiagram</name>
    <message>
        <source>A diagram may have up to %1 classes. Split it in two.</source>
        <translation>Um diagrama pode ter até %1 classes. Divida-o em dois.</translation>
    </message>
    <message>
        <source>A class may have up to %1 members. Keep those that matter.</source>
        <translation>Uma classe pode ter até %1 membros. Deixe só os que importam.</translation>
    </message>
    <message>
        <source>A diagram may have up to %1 relations. Split it in two.</source>
        <translation>Um diagrama pode ter até %1 relações. Divida-o em dois.</translation>
    </message>
    <message>
        <source>%1 would inherit from itself. Check which way the triangles point.</source>
        <translation>%1 herdaria de si mesma. Confira para que lado os triângulos apontam.</translation>
    </message>
    <message>
        <source>Class diagram.</source>
        <translation>Diagrama de classes.</translation>
    </message>
    <message>
        <source>Class diagram: %1.</source>
        <translation>Diagrama de classes: %1.</translation>
    </message>
</context>
<context>
    <name>ClassMember</name>
    <message>
        <source>public</source>
        <translation>público</translation>
    </message>
    <message>
        <source>private</source>
        <translation>privado</translation>
    </message>
    <message>
        <source>protected</source>
        <translation>protegido</translation>
    </message>
    <message>
        <source>package</source>
        <translation>de pacote</translation>
    </message>
    <message>
        <source>static</source>
        <translation>estático</translation>
    </message>
    <message>
        <source>abstract</source>
        <translation>abstrato</translation>
    </message>
</context>
<context>
    <name>DiagramClass</name>
    <message>
        <source>Class %1</source>
        <translation>Classe %1</translation>
    </message>
    <message>
        <source>Interface %1</source>
        <translation>Interface %1</translation>
    </message>
    <message>
        <source>Enumeration %1</source>
        <translation>Enumeração %1</translation>
    </message>
    <message>
        <source>Abstract class %1</source>
        <translation>Classe abstrata %1</translation>
    </message>
</context>
<context>
    <name>DiagramReader</name>
    <message>
        <source>A diagram may have up to %1 lines. Split it in two.</source>
        <translation>Um diagrama pode ter até %1 linhas. Divida-o em dois.</translation>
    </message>
    <message>
        <source>Line %1 of the diagram (%2): %3</source>
        <translation>Linha %1 do diagrama (%2): %3</translation>
    </message>
    <message>
        <source>A line may have up to %1 characters. Shorten it.</source>
        <translation>Uma linha pode ter até %1 caracteres. Encurte-a.</translation>
    </message>
    <message>
        <source>This is not a class, a member or a relation of a class diagram. Correct or remove it.</source>
        <translation>Isto não é uma classe, um membro nem uma relação de um diagrama de classes. Corrija ou apague a linha.</translation>
    </message>
    <message>
        <source>A relation to the member %1 cannot be drawn. Relate the classes, and name the member in the label.</source>
        <translation>Não é possível desenhar uma relação com o membro %1. Relacione as classes e cite o membro no rótulo.</translation>
    </message>
    <message>
        <source>A relation to the package %1 cannot be drawn. Relate its classes.</source>
        <translation>Não é possível desenhar uma relação com o pacote %1. Relacione as classes dele.</translation>
    </message>
    <message>
        <source>Two packages declare %1, and names here are global. Rename one.</source>
        <translation>Dois pacotes declaram %1, e aqui os nomes são globais. Renomeie uma das classes.</translation>
    </message>
    <message>
        <source>The braces of %1 are never closed. Add a } after its members.</source>
        <translation>As chaves de %1 não foram fechadas. Ponha um } depois dos membros.</translation>
    </message>
    <message>
        <source>A comment or a setting in the diagram is never closed. Add %1.</source>
        <translation>Um comentário ou uma configuração do diagrama ficou em aberto. Acrescente %1.</translation>
    </message>
    <message>
        <source>The diagram has no class. Add a line such as: class Animal</source>
        <translation>O diagrama não tem nenhuma classe. Acrescente uma linha como: class Animal</translation>
    </message>
    <message>
        <source>With arrows alone, PlantUML means a sequence diagram, and only class diagrams are drawn. If these are classes, add a line such as: class %1</source>
        <translation>Só com setas, o PlantUML descreve um diagrama de sequência, e o jogo desenha apenas diagramas de classes. Se forem classes, acrescente uma linha como: class %1</translation>
    </message>
</context>
<context>
    <name>Relation</name>
    <message>
        <source>%2 implements %1</source>
        <translation>%2 implementa %1</translation>
    </message>
    <message>
        <source>%2 inherits from %1</source>
        <translation>%2 herda de %1</translation>
    </message>
    <message>
        <source>%1 is composed of %2</source>
        <translation>%1 compõe-se de %2</translation>
    </message>
    <message>
        <source>%1 aggregates %2</source>
        <translation>%1 agrega %2</translation>
    </message>
    <message>
        <source>%1 and %2 depend on each other</source>
        <translation>%1 e %2 dependem uma da outra</translation>
    </message>
    <message>
        <source>%1 and %2 are associated, in both directions</source>
        <translation>%1 e %2 estão associadas, nos dois sentidos</translation>
    </message>
    <message>
        <source>%1 depends on %2</source>
        <translation>%1 depende de %2</translation>
    </message>
    <message>
        <source>%1 has an association directed to %2</source>
        <translation>%1 tem uma associação dirigida a %2</translation>
    </message>
    <message>
        <source>%1 and %2 are joined by a dashed line</source>
        <translation>%1 e %2 estão ligadas por uma linha tracejada</translation>
    </message>
    <message>
        <source>%1 and %2 are associated</source>
        <translation>%1 e %2 estão associadas</translation>
    </message>
    <message>
        <source>label: %1</source>
        <translation>rótulo: %1</translation>
    </message>
    <message>
        <source>%1 at the end of %2</source>
        <translation>%1 do lado de %2</translation>
    </message>
</context>
</TS>

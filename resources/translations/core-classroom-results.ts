<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>KeyConflict</name>
    <message>
        <source>%1 has another key for &quot;%2&quot;: &quot;%3&quot; in place of &quot;%4&quot;.</source>
        <translation>%1 tem outro gabarito para &quot;%2&quot;: &quot;%3&quot; no lugar de &quot;%4&quot;.</translation>
    </message>
    <message>
        <source>Its answers were judged by the teacher&apos;s key.</source>
        <translation>As respostas foram corrigidas pelo gabarito do professor.</translation>
    </message>
    <message>
        <source>The question itself differs there, so its answers were judged by its own key.</source>
        <translation>Lá a própria pergunta é diferente, por isso as respostas foram corrigidas pelo gabarito de lá.</translation>
    </message>
</context>
<context>
    <name>ResultsMerger</name>
    <message>
        <source>%1 and %2 have different keys for &quot;%3&quot;, and each was judged by its own. To judge by yours, name a lesson that has the question among the sources.</source>
        <translation>%1 e %2 têm gabaritos diferentes para &quot;%3&quot;, e cada um foi corrigido pelo próprio. Para corrigir pelo seu, inclua nas fontes uma aula que tenha essa pergunta.</translation>
    </message>
</context>
</TS>

<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>duelo::ReportPresenter</name>
    <message>
        <source>Save the report</source>
        <translation>Salvar relatório</translation>
    </message>
    <message>
        <source>The report holds no e-mail, phone or birth date.</source>
        <translation>O relatório não contém e-mail, telefone nem data de nascimento.</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
    <message>
        <source>report-%1</source>
        <translation>relatorio-%1</translation>
    </message>
</context>
<context>
    <name>duelo::SourcesPresenter</name>
    <message>
        <source>Add a folder</source>
        <translation>Adicionar pasta</translation>
    </message>
    <message>
        <source>Add files</source>
        <translation>Adicionar arquivos</translation>
    </message>
    <message>
        <source>Results (*.duelo-resultados *.json *.sqlite);;All files (*)</source>
        <translation>Resultados (*.duelo-resultados *.json *.sqlite);;Todos os arquivos (*)</translation>
    </message>
    <message>
        <source>Adding the results</source>
        <translation>Adicionando os resultados</translation>
    </message>
    <message>
        <source>And %L1 more.</source>
        <translation>E mais %L1.</translation>
    </message>
    <message>
        <source>Results added</source>
        <translation>Resultados adicionados</translation>
    </message>
    <message>
        <source>Some files need a look</source>
        <translation>Alguns arquivos pedem atenção</translation>
    </message>
    <message>
        <source>results-%1-%2</source>
        <translation>resultados-%1-%2</translation>
    </message>
    <message>
        <source>Export results</source>
        <translation>Exportar resultados</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Judge past answers again?</source>
        <translation>Corrigir de novo as respostas antigas?</translation>
    </message>
    <message numerus="yes">
        <source>With these keys, %Ln stored answers turn from right to wrong or from wrong to right. Reports and marks follow; who won each match stays.</source>
        <translation>
            <numerusform>Com este gabarito, %Ln resposta guardada passa de certa a errada ou de errada a certa. O relatório e as notas acompanham; o vencedor de cada partida não muda.</numerusform>
            <numerusform>Com este gabarito, %Ln respostas guardadas passam de certas a erradas ou de erradas a certas. O relatório e as notas acompanham; o vencedor de cada partida não muda.</numerusform>
        </translation>
    </message>
    <message>
        <source>Leave them</source>
        <translation>Deixar como estão</translation>
    </message>
    <message>
        <source>Judge again</source>
        <translation>Corrigir de novo</translation>
    </message>
</context>
</TS>

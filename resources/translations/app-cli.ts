<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_PT" sourcelanguage="en">
<context>
    <name>BankCommand</name>
    <message>
        <source>The number that stands for the first alternative in a numeric key.</source>
        <translation>O número que representa a primeira alternativa em um gabarito numérico.</translation>
    </message>
    <message>
        <source>Each key is the text of the right answer, even if it looks like a number or a letter.</source>
        <translation>O gabarito é o texto da resposta certa, mesmo que pareça um número ou uma letra.</translation>
    </message>
    <message>
        <source>In a file with no key, the first alternative is the right one.</source>
        <translation>Em um arquivo sem gabarito, a primeira alternativa é a correta.</translation>
    </message>
    <message>
        <source>The encoding of a text file, if the guess is wrong: %1.</source>
        <translation>A codificação de um arquivo de texto, se a detectada estiver errada: %1.</translation>
    </message>
    <message>
        <source>name</source>
        <translation>nome</translation>
    </message>
    <message>
        <source>The sheet of a workbook to read; by default, the first with questions.</source>
        <translation>A aba da planilha a ler; por padrão, a primeira que tem perguntas.</translation>
    </message>
    <message>
        <source>Applies the corrections in a mapping file that was saved from the import screen.</source>
        <translation>Aplica as correções de um arquivo de mapeamento salvo na tela de importação.</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>ARQUIVO</translation>
    </message>
    <message>
        <source>--key-base takes 0 or 1.</source>
        <translation>--key-base aceita 0 ou 1.</translation>
    </message>
    <message>
        <source>Use either --key-base or --key-text.</source>
        <translation>Use --key-base ou --key-text, mas não os dois.</translation>
    </message>
    <message>
        <source>error</source>
        <translation>erro</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>aviso</translation>
    </message>
</context>
<context>
    <name>CheckCommand</name>
    <message>
        <source>FILE</source>
        <translation>ARQUIVO</translation>
    </message>
    <message>
        <source>The question file, in any format that the game reads.</source>
        <translation>O arquivo de perguntas, em qualquer formato que o jogo lê.</translation>
    </message>
    <message>
        <source>Prints the questions and the problems as JSON.</source>
        <translation>Imprime as perguntas e os problemas em JSON.</translation>
    </message>
    <message>
        <source>Name one file: duelo-cli check FILE</source>
        <translation>Indique um arquivo: duelo-cli check ARQUIVO</translation>
    </message>
    <message numerus="yes">
        <source>%n questions</source>
        <translation>
            <numerusform>%n pergunta</numerusform>
            <numerusform>%n perguntas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n errors</source>
        <translation>
            <numerusform>%n erro</numerusform>
            <numerusform>%n erros</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warnings</source>
        <translation>
            <numerusform>%n aviso</numerusform>
            <numerusform>%n avisos</numerusform>
        </translation>
    </message>
    <message>
        <source>Reads a question file and lists its problems.</source>
        <translation>Lê um arquivo de perguntas e lista seus problemas.</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>--lang takes pt_BR or en.</source>
        <translation>--lang aceita pt_BR ou en.</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;.</source>
        <translation>O comando &quot;%1&quot; não existe.</translation>
    </message>
    <message>
        <source>The standard output could not be written. Free some disk space.</source>
        <translation>Não foi possível gravar a saída padrão. Libere espaço no disco.</translation>
    </message>
    <message>
        <source>Usage: duelo-cli COMMAND [options]</source>
        <translation>Uso: duelo-cli COMANDO [opções]</translation>
    </message>
    <message>
        <source>&quot;duelo-cli COMMAND --help&quot; lists the options of a command.</source>
        <translation>&quot;duelo-cli COMANDO --help&quot; lista as opções de um comando.</translation>
    </message>
    <message>
        <source>Shows this help.</source>
        <translation>Mostra esta ajuda.</translation>
    </message>
    <message>
        <source>Shows the version.</source>
        <translation>Mostra a versão.</translation>
    </message>
    <message>
        <source>Language of the messages: pt_BR (the default) or en.</source>
        <translation>Idioma das mensagens: pt_BR (o padrão) ou en.</translation>
    </message>
    <message>
        <source>See &quot;duelo-cli %1 --help&quot;.</source>
        <translation>Veja &quot;duelo-cli %1 --help&quot;.</translation>
    </message>
</context>
<context>
    <name>ConvertCommand</name>
    <message>
        <source>IN</source>
        <translation>ENTRADA</translation>
    </message>
    <message>
        <source>The question file, in any format that the game reads.</source>
        <translation>O arquivo de perguntas, em qualquer formato que o jogo lê.</translation>
    </message>
    <message>
        <source>OUT</source>
        <translation>SAÍDA</translation>
    </message>
    <message>
        <source>The file to write. Its ending chooses the format: %1.</source>
        <translation>O arquivo a gravar. A extensão define o formato: %1.</translation>
    </message>
    <message>
        <source>Replaces files that exist.</source>
        <translation>Substitui os arquivos que já existem.</translation>
    </message>
    <message>
        <source>Name two files: duelo-cli convert IN OUT</source>
        <translation>Indique dois arquivos: duelo-cli convert ENTRADA SAÍDA</translation>
    </message>
    <message>
        <source>The ending of &quot;%1&quot; names no format that can be written. Use one of these: %2.</source>
        <translation>A extensão de &quot;%1&quot; não é de um formato que possa ser gravado. Use uma destas: %2.</translation>
    </message>
    <message>
        <source>Nothing was written, since the keys are ambiguous. Add --key-base 0, --key-base 1 or --key-text.</source>
        <translation>Nada foi gravado, pois o gabarito é ambíguo. Acrescente --key-base 0, --key-base 1 ou --key-text.</translation>
    </message>
    <message>
        <source>Nothing was written, since the mapping is for another version of the file. Import the file in the game, and save the mapping again.</source>
        <translation>Nada foi gravado, pois o mapeamento é de outra versão do arquivo. Importe o arquivo no jogo e salve o mapeamento de novo.</translation>
    </message>
    <message>
        <source>Nothing was written, since the questions left out would be lost. Choose another name for the output.</source>
        <translation>Nada foi gravado, pois as perguntas deixadas de fora se perderiam. Escolha outro nome para a saída.</translation>
    </message>
    <message>
        <source>The alternatives were shuffled, since the right one was mostly in the same place.</source>
        <translation>As alternativas foram embaralhadas, pois a certa ficava quase sempre na mesma posição.</translation>
    </message>
    <message>
        <source>.pdf (test and key)</source>
        <translation>.pdf (prova e gabarito)</translation>
    </message>
    <message>
        <source>Nothing was written. Choose another name, or add --force.</source>
        <translation>Nada foi gravado. Escolha outro nome ou acrescente --force.</translation>
    </message>
    <message>
        <source>Writes a question file in another format, or as a printable test.</source>
        <translation>Grava um arquivo de perguntas em outro formato ou como prova para imprimir.</translation>
    </message>
</context>
<context>
    <name>GradesWriter</name>
    <message>
        <source>--basis takes lessons, mix, participation or accuracy.</source>
        <translation>--basis aceita lessons, mix, participation ou accuracy.</translation>
    </message>
    <message>
        <source>--days takes a whole number, from 1.</source>
        <translation>--days aceita um número inteiro, a partir de 1.</translation>
    </message>
    <message>
        <source>--days does not apply to --basis lessons. Leave out one of them.</source>
        <translation>--days não vale com --basis lessons. Tire um dos dois.</translation>
    </message>
    <message>
        <source>Canvas reads only .csv files. Change the ending of --out.</source>
        <translation>O Canvas só lê arquivos .csv. Mude a extensão em --out.</translation>
    </message>
    <message>
        <source>There are no lessons, so duels and practice count. For the grid of live classes, add --basis lessons.</source>
        <translation>Não há lições, então contam os duelos e o treino. Para o quadro das aulas, acrescente --basis lessons.</translation>
    </message>
    <message>
        <source>Duels and practice outside lessons were left out. To mark those, add --basis mix.</source>
        <translation>Duelos e treino fora das lições não contaram. Para dar nota a eles, acrescente --basis mix.</translation>
    </message>
    <message>
        <source>No lesson or live class is dated in this period.</source>
        <translation>Nenhuma lição ou aula tem data neste período.</translation>
    </message>
    <message>
        <source>  %1 (%2), weight %3: %4</source>
        <translation>  %1 (%2), peso %3: %4</translation>
    </message>
    <message>
        <source>Wrote %1. Students: %2.</source>
        <translation>%1 foi gravado. Alunos: %2.</translation>
    </message>
    <message>
        <source>The file&apos;s marks are from 0 to %1.</source>
        <translation>As notas do arquivo vão de 0 a %1.</translation>
    </message>
    <message>
        <source>A new grade item in Moodle has a maximum of 100: for one, add --scale 100.</source>
        <translation>No Moodle, um item de nota novo vale 100: para um desses, acrescente --scale 100.</translation>
    </message>
</context>
<context>
    <name>ReportCommand</name>
    <message>
        <source>Writes the teacher&apos;s report from data folders and exports.</source>
        <translation>Gera o relatório do professor a partir de pastas de dados e exportações.</translation>
    </message>
    <message>
        <source>SOURCES</source>
        <translation>FONTES</translation>
    </message>
    <message>
        <source>Data folders, exports, results files, lessons or folders of them; by default, the game&apos;s own data folder.</source>
        <translation>Pastas de dados, exportações, arquivos de resultados, lições ou pastas com eles; por padrão, a pasta de dados do jogo.</translation>
    </message>
    <message>
        <source>[SOURCES...]</source>
        <translation>[FONTES...]</translation>
    </message>
    <message>
        <source>The file to write: %1.</source>
        <translation>O arquivo a gravar: %1.</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>ARQUIVO</translation>
    </message>
    <message>
        <source>Replaces the file if it exists.</source>
        <translation>Substitui o arquivo, se ele já existir.</translation>
    </message>
    <message>
        <source>The first day to count, as yyyy-mm-dd or dd/mm/yyyy.</source>
        <translation>O primeiro dia a contar, como aaaa-mm-dd ou dd/mm/aaaa.</translation>
    </message>
    <message>
        <source>DAY</source>
        <translation>DIA</translation>
    </message>
    <message>
        <source>The last day to count.</source>
        <translation>O último dia a contar.</translation>
    </message>
    <message>
        <source>Counts only one class, given by its name or as &quot;NAME (TERM)&quot;.</source>
        <translation>Conta só uma turma, dada pelo nome ou como &quot;NOME (PERÍODO)&quot;.</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>NOME</translation>
    </message>
    <message>
        <source>Counts practice too, as the report in the game does.</source>
        <translation>Conta também os treinos, como faz o relatório do jogo.</translation>
    </message>
    <message>
        <source>Writes marks in place of the report: .csv for Moodle, .xlsx for a spreadsheet.</source>
        <translation>Grava as notas em vez do relatório: .csv para o Moodle, .xlsx para uma planilha.</translation>
    </message>
    <message>
        <source>The highest mark in the file: 10 by default; 100 for a new grade item in Moodle.</source>
        <translation>A nota máxima no arquivo: 10 por padrão; 100 para um item de nota novo no Moodle.</translation>
    </message>
    <message>
        <source>Writes the .csv of marks for Canvas, not for Moodle.</source>
        <translation>Grava o .csv de notas para o Canvas, e não para o Moodle.</translation>
    </message>
    <message>
        <source>What the marks are for: lessons (the default if there are any), mix (the default otherwise), participation or accuracy.</source>
        <translation>O que vale nota: lessons (o padrão, se há lições), mix (o padrão, se não há), participation ou accuracy.</translation>
    </message>
    <message>
        <source>BASIS</source>
        <translation>CRITÉRIO</translation>
    </message>
    <message>
        <source>The days present that earn full participation.</source>
        <translation>Os dias de presença que valem a participação inteira.</translation>
    </message>
    <message>
        <source>Confirms that two player ids are the same person. May be repeated.</source>
        <translation>Confirma que dois ids de jogador são a mesma pessoa. Pode ser repetida.</translation>
    </message>
    <message>
        <source>Says that two player ids are two people. May be repeated.</source>
        <translation>Informa que dois ids de jogador são pessoas diferentes. Pode ser repetida.</translation>
    </message>
    <message>
        <source>Confirms every suggested pair that is marked as likely.</source>
        <translation>Confirma todos os pares sugeridos que estão marcados como prováveis.</translation>
    </message>
    <message>
        <source>Name the report with --out FILE, ending in one of: %1.</source>
        <translation>Indique o relatório com --out ARQUIVO, com uma destas terminações: %1.</translation>
    </message>
    <message>
        <source>--basis, --days, --scale and --canvas are for marks. Add --grades.</source>
        <translation>--basis, --days, --scale e --canvas são para notas. Acrescente --grades.</translation>
    </message>
    <message>
        <source>%1 already exists. Use --force to replace it.</source>
        <translation>%1 já existe. Use --force para substituí-lo.</translation>
    </message>
    <message>
        <source>Nothing has been played here yet. Name a data folder or an export.</source>
        <translation>Ainda não se jogou aqui. Indique uma pasta de dados ou uma exportação.</translation>
    </message>
    <message>
        <source>Results files are encrypted to the teacher&apos;s key. Add the teacher&apos;s data folder to the sources.</source>
        <translation>Os arquivos de resultados são cifrados para a chave do professor. Inclua a pasta de dados do professor nas fontes.</translation>
    </message>
    <message>
        <source>%1 is one of the sources. Give the report another name.</source>
        <translation>%1 é uma das fontes. Dê outro nome ao relatório.</translation>
    </message>
    <message>
        <source>The sources have no class. Import a class list in the game, or leave out --class.</source>
        <translation>As fontes não têm nenhuma turma. Importe uma lista no jogo ou tire a opção --class.</translation>
    </message>
    <message>
        <source>--class takes one of: %1.</source>
        <translation>--class aceita uma destas: %1.</translation>
    </message>
    <message>
        <source>No registered player answered a question in this period.</source>
        <translation>Nenhum jogador cadastrado respondeu a perguntas neste período.</translation>
    </message>
    <message>
        <source>Practice was left out. To count it, add --with-practice.</source>
        <translation>Os treinos ficaram de fora. Para contá-los, acrescente --with-practice.</translation>
    </message>
    <message>
        <source>Wrote %1. Students: %2. Matches: %3. Answers: %4.</source>
        <translation>%1 foi gravado. Alunos: %2. Partidas: %3. Respostas: %4.</translation>
    </message>
    <message>
        <source>--%1 takes a day, such as 2026-03-25 or 25/03/2026.</source>
        <translation>--%1 espera um dia, como 2026-03-25 ou 25/03/2026.</translation>
    </message>
    <message>
        <source>--%1 takes the ids of two players of the sources, with a comma between them.</source>
        <translation>--%1 espera os ids de dois jogadores das fontes, separados por vírgula.</translation>
    </message>
    <message>
        <source>Counted as one person: %1</source>
        <translation>Contados como uma só pessoa: %1</translation>
    </message>
    <message>
        <source>likely</source>
        <translation>provável</translation>
    </message>
    <message>
        <source>doubtful</source>
        <translation>duvidoso</translation>
    </message>
    <message>
        <source>These players may be the same person, and were counted apart. Confirm with --same or --same-likely:</source>
        <translation>Estes jogadores podem ser a mesma pessoa e foram contados separadamente. Confirme com --same ou --same-likely:</translation>
    </message>
</context>
<context>
    <name>ServeCommand</name>
    <message>
        <source>Port on 127.0.0.1: %1 by default, or 0 for any free one.</source>
        <translation>Porta em 127.0.0.1: %1 por padrão, ou 0 para qualquer uma livre.</translation>
    </message>
    <message>
        <source>Dialect at the root: rounds (the default) or simple.</source>
        <translation>Dialeto da raiz: rounds (o padrão) ou simple.</translation>
    </message>
    <message>
        <source>Makes battles and generated characters repeatable.</source>
        <translation>Torna repetíveis as batalhas e os personagens gerados.</translation>
    </message>
    <message>
        <source>Keeps characters and battles in this folder.</source>
        <translation>Guarda personagens e batalhas nesta pasta.</translation>
    </message>
    <message>
        <source>Adds a random wait of up to N ms to each request.</source>
        <translation>Acrescenta a cada requisição uma espera aleatória de até N ms.</translation>
    </message>
    <message>
        <source>Lists the routes and exits.</source>
        <translation>Lista as rotas e sai.</translation>
    </message>
    <message>
        <source>serve takes only options. See &quot;duelo-cli serve --help&quot;.</source>
        <translation>serve só aceita opções. Veja &quot;duelo-cli serve --help&quot;.</translation>
    </message>
    <message>
        <source>The arena is open (characters: %1; seed: %2). Ctrl+C closes it.</source>
        <translation>A arena está aberta (personagens: %1; semente: %2). Ctrl+C a fecha.</translation>
    </message>
    <message>
        <source>The arena is closed.</source>
        <translation>A arena foi fechada.</translation>
    </message>
    <message>
        <source>Offers the arena over HTTP, on this computer only.</source>
        <translation>Oferece a arena por HTTP, só neste computador.</translation>
    </message>
</context>
</TS>

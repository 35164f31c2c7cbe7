<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>CheckCommand</name>
    <message numerus="yes">
        <source>%n questions</source>
        <translation>
            <numerusform>%n question</numerusform>
            <numerusform>%n questions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n errors</source>
        <translation>
            <numerusform>%n error</numerusform>
            <numerusform>%n errors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warnings</source>
        <translation>
            <numerusform>%n warning</numerusform>
            <numerusform>%n warnings</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ClassicRules</name>
    <message numerus="yes">
        <source>Convert: %n coins short</source>
        <translation>
            <numerusform>Convert: %n coin short</numerusform>
            <numerusform>Convert: %n coins short</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>+%n coins.</source>
        <translation>
            <numerusform>+%n coin.</numerusform>
            <numerusform>+%n coins.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DatabaseSalvager</name>
    <message numerus="yes">
        <source>%n matches</source>
        <translation>
            <numerusform>%n match</numerusform>
            <numerusform>%n matches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n answers</source>
        <translation>
            <numerusform>%n answer</numerusform>
            <numerusform>%n answers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the way to resume %n unfinished matches</source>
        <translation>
            <numerusform>the way to resume %n unfinished match</numerusform>
            <numerusform>the way to resume %n unfinished matches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n players</source>
        <translation>
            <numerusform>%n player</numerusform>
            <numerusform>%n players</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The stored moves gave back %n answers, now dated by the end of the match.</source>
        <translation>
            <numerusform>The stored moves gave back %n answer, now dated by the end of the match.</numerusform>
            <numerusform>The stored moves gave back %n answers, now dated by the end of the match.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ImportSummary</name>
    <message numerus="yes">
        <source>%n files read.</source>
        <translation>
            <numerusform>%n file read.</numerusform>
            <numerusform>%n files read.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new answers to lessons.</source>
        <translation>
            <numerusform>%n new answer to a lesson.</numerusform>
            <numerusform>%n new answers to lessons.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n matches</source>
        <translation>
            <numerusform>%n match</numerusform>
            <numerusform>%n matches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n practice answers</source>
        <translation>
            <numerusform>%n practice answer</numerusform>
            <numerusform>%n practice answers</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MatchTerms</name>
    <message numerus="yes">
        <source>%n questions</source>
        <translation>
            <numerusform>%n question</numerusform>
            <numerusform>%n questions</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>NinjaRules</name>
    <message numerus="yes">
        <source>%n questions</source>
        <translation>
            <numerusform>%n question</numerusform>
            <numerusform>%n questions</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>OutputFiles</name>
    <message numerus="yes">
        <source>&quot;%1&quot;: %n files are already there.</source>
        <translation>
            <numerusform>&quot;%1&quot;: %n file is already there.</numerusform>
            <numerusform>&quot;%1&quot;: %n files are already there.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SeatDialogs</name>
    <message numerus="yes">
        <source>The %n votes so far</source>
        <translation>
            <numerusform>The %n vote so far</numerusform>
            <numerusform>The %n votes so far</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>VoteBars</name>
    <message numerus="yes">
        <source>%n votes</source>
        <translation>
            <numerusform>%n vote</numerusform>
            <numerusform>%n votes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>duelo::AssignScreen</name>
    <message numerus="yes">
        <source>%Ln players</source>
        <translation>
            <numerusform>%Ln player</numerusform>
            <numerusform>%Ln players</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>duelo::BankPresenter</name>
    <message numerus="yes">
        <source>%Ln questions</source>
        <translation>
            <numerusform>%Ln question</numerusform>
            <numerusform>%Ln questions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>See %Ln errors</source>
        <translation>
            <numerusform>See %Ln error</numerusform>
            <numerusform>See %Ln errors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>See %Ln warnings</source>
        <translation>
            <numerusform>See %Ln warning</numerusform>
            <numerusform>See %Ln warnings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln repeats were skipped: &quot;%1&quot; has them all.</source>
        <translation>
            <numerusform>%Ln repeat was skipped: &quot;%1&quot; has it already.</numerusform>
            <numerusform>%Ln repeats were skipped: &quot;%1&quot; has them all.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>duelo::EditingPanel</name>
    <message numerus="yes">
        <source>%Ln questions selected</source>
        <translation>
            <numerusform>%Ln question selected</numerusform>
            <numerusform>%Ln questions selected</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>duelo::EditorPresenter</name>
    <message numerus="yes">
        <source>%Ln repeats were skipped.</source>
        <translation>
            <numerusform>%Ln repeat was skipped.</numerusform>
            <numerusform>%Ln repeats were skipped.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln questions with errors were left out.</source>
        <translation>
            <numerusform>%Ln question with an error was left out.</numerusform>
            <numerusform>%Ln questions with errors were left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln questions added</source>
        <translation>
            <numerusform>%Ln question added</numerusform>
            <numerusform>%Ln questions added</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>duelo::HistoryScreen</name>
    <message numerus="yes">
        <source>%Ln matches</source>
        <translation>
            <numerusform>%Ln match</numerusform>
            <numerusform>%Ln matches</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>duelo::ImportScreen</name>
    <message numerus="yes">
        <source>%Ln questions ready</source>
        <translation>
            <numerusform>%Ln question ready</numerusform>
            <numerusform>%Ln questions ready</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln errors</source>
        <translation>
            <numerusform>%Ln error</numerusform>
            <numerusform>%Ln errors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln keys were guessed</source>
        <translation>
            <numerusform>%Ln key was guessed</numerusform>
            <numerusform>%Ln keys were guessed</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>duelo::LessonForm</name>
    <message numerus="yes">
        <source>%Ln questions</source>
        <translation>
            <numerusform>%Ln question</numerusform>
            <numerusform>%Ln questions</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>duelo::LessonListScreen</name>
    <message numerus="yes">
        <source>%Ln questions</source>
        <translation>
            <numerusform>%Ln question</numerusform>
            <numerusform>%Ln questions</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>duelo::LessonScreen</name>
    <message numerus="yes">
        <source>%Ln questions</source>
        <translation>
            <numerusform>%Ln question</numerusform>
            <numerusform>%Ln questions</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>duelo::LiveEndScreen</name>
    <message numerus="yes">
        <source>and %n more with as many</source>
        <translation>
            <numerusform>and %n more with as many</numerusform>
            <numerusform>and %n more with as many</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>duelo::LiveForm</name>
    <message numerus="yes">
        <source>%n teams</source>
        <translation>
            <numerusform>%n team</numerusform>
            <numerusform>%n teams</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n topics</source>
        <translation>
            <numerusform>%n topic</numerusform>
            <numerusform>%n topics</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A draw of %n questions, from %1</source>
        <translation>
            <numerusform>A draw of %n question, from %1</numerusform>
            <numerusform>A draw of %n questions, from %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n questions, in order</source>
        <translation>
            <numerusform>%n question</numerusform>
            <numerusform>%n questions, in order</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>duelo::LiveReportScreen</name>
    <message numerus="yes">
        <source>%n without a mark</source>
        <translation>
            <numerusform>%n without a mark</numerusform>
            <numerusform>%n without a mark</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>duelo::LiveStage</name>
    <message numerus="yes">
        <source>%n on this side</source>
        <translation>
            <numerusform>%n on this side</numerusform>
            <numerusform>%n on this side</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>duelo::MarksScreen</name>
    <message numerus="yes">
        <source>%Ln days expected</source>
        <translation>
            <numerusform>%Ln day expected</numerusform>
            <numerusform>%Ln days expected</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>duelo::NinjaStage</name>
    <message numerus="yes">
        <source>%n attacks left</source>
        <translation>
            <numerusform>%n attack left</numerusform>
            <numerusform>%n attacks left</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>duelo::PaperTestDialog</name>
    <message numerus="yes">
        <source>A test of %Ln questions</source>
        <translation>
            <numerusform>A test of %Ln question</numerusform>
            <numerusform>A test of %Ln questions</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>duelo::PlayerHud</name>
    <message numerus="yes">
        <source>%n coins</source>
        <translation>
            <numerusform>%n coin</numerusform>
            <numerusform>%n coins</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>duelo::PlayerListScreen</name>
    <message numerus="yes">
        <source>%Ln players</source>
        <translation>
            <numerusform>%Ln player</numerusform>
            <numerusform>%Ln players</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>duelo::QuestionChoiceScreen</name>
    <message numerus="yes">
        <source>%Ln questions ticked</source>
        <translation>
            <numerusform>%Ln question ticked</numerusform>
            <numerusform>%Ln questions ticked</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>duelo::ReportScreen</name>
    <message numerus="yes">
        <source>%n times</source>
        <translation>
            <numerusform>%n time</numerusform>
            <numerusform>%n times</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>duelo::ResultPane</name>
    <message numerus="yes">
        <source>Right answer: %n votes</source>
        <translation>
            <numerusform>Right answer: %n vote</numerusform>
            <numerusform>Right answer: %n votes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Most chosen mistake: %n votes</source>
        <translation>
            <numerusform>Most chosen mistake: %n vote</numerusform>
            <numerusform>Most chosen mistake: %n votes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>duelo::RevisionPanel</name>
    <message numerus="yes">
        <source>%n days</source>
        <translation>
            <numerusform>%n day</numerusform>
            <numerusform>%n days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n questions to revise today</source>
        <translation>
            <numerusform>%n question to revise today</numerusform>
            <numerusform>%n questions to revise today</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>duelo::RoomScreen</name>
    <message numerus="yes">
        <source>%n in the room</source>
        <translation>
            <numerusform>%n in the room</numerusform>
            <numerusform>%n in the room</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 and %n more</numerusform>
            <numerusform>%1 and %n more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>duelo::ScoreScreen</name>
    <message numerus="yes">
        <source>%n coins</source>
        <translation>
            <numerusform>%n coin</numerusform>
            <numerusform>%n coins</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>duelo::SourcePanel</name>
    <message numerus="yes">
        <source>Type the %Ln missing keys: BDAC… (K)</source>
        <translation>
            <numerusform>Type the %Ln missing key (K)</numerusform>
            <numerusform>Type the %Ln missing keys: BDAC… (K)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln other lines have the same shape. Mark them as %1 too?</source>
        <translation>
            <numerusform>%Ln other line has the same shape. Mark it as %1 too?</numerusform>
            <numerusform>%Ln other lines have the same shape. Mark them as %1 too?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>duelo::SourcesPresenter</name>
    <message numerus="yes">
        <source>With these keys, %Ln stored answers turn from right to wrong or from wrong to right. Reports and marks follow; who won each match stays.</source>
        <translation>
            <numerusform>With these keys, %Ln stored answer turns from right to wrong or from wrong to right. Reports and marks follow; who won each match stays.</numerusform>
            <numerusform>With these keys, %Ln stored answers turn from right to wrong or from wrong to right. Reports and marks follow; who won each match stays.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>duelo::SourcesScreen</name>
    <message numerus="yes">
        <source>%Ln keys differ from yours</source>
        <translation>
            <numerusform>%Ln key differs from yours</numerusform>
            <numerusform>%Ln keys differ from yours</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>duelo::TeacherScreen</name>
    <message numerus="yes">
        <source>%Ln to look at</source>
        <translation>
            <numerusform>%Ln to look at</numerusform>
            <numerusform>%Ln to look at</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>duelo::TournamentForm</name>
    <message numerus="yes">
        <source>%Ln players</source>
        <translation>
            <numerusform>%Ln player</numerusform>
            <numerusform>%Ln players</numerusform>
        </translation>
    </message>
</context>
</TS>

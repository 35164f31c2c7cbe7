#include "core/formats/reports/csv_report.h"
#include "core/formats/reports/json_report.h"
#include "core/formats/results/results_json.h"
#include "tests/core/storage/class_fixture.h"
#include "tests/support/clash_script.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

using namespace duelo;
using namespace duelo::test;

/** Hidden answers, dares and timeouts, through the store, the export and the report. */
class ClashRecordsTest : public QObject {
    Q_OBJECT

    /** Asks "Question 1?", "Question 2?" and so on, against a clock. */
    static Match createClash(const QString &script)
    {
        MatchSetup setup = createSampleSetup("clash");
        setup.setTimeLimit(30);
        setup.setInOrder(true);
        Match match(getMode("clash"), setup);
        playClash(match, script);
        return match;
    }

    static QStringList listMisconceptions(const Results &results)
    {
        QStringList lines;
        for (const QuestionLine &line : Report(results).getMisconceptions())
            lines << line.getQuestion().getStatement() + QString::number(line.getFailedDareCount());
        return lines;
    }

private slots:
    void keepsALockedAnswerHiddenAcrossARestart()
    {
        const QTemporaryDir directory;
        const QUuid id = QUuid::createUuid();
        Match match = createClash("rr");
        lockInAnswer(match, 1, 'W');
        Store(directory.path()).getMatches().save(id, match).value();

        Store store(directory.path());
        QCOMPARE(store.getHistory().findReview(id).value()->getAttempts().size(), 2);
        QCOMPARE(store.getHistory().find(id).value()->getSeat(1).getAnswers(), Tally(1, 1));
        QCOMPARE(store.getLearning().getProgress(getPlayerId("Téo")).value().getRevision().countInBox(0), 0);
        QCOMPARE(store.getResults().load().value().getMatches().first().getAnswers().size(), 2);
        QCOMPARE(store.getResults().load().value().getQuestions().size(), 1);

        Match resumed = store.getMatches().load(id).value();
        QVERIFY(resumed.createView() == match.createView() && !resumed.createView().isAwaitingAnswerFrom(1));
        QCOMPARE(resumed.getSetup().getTimeLimit(), 30);
        lockInAnswer(resumed, 0, 'w');
        store.getMatches().save(id, resumed).value();
        QCOMPARE(resumed.createView().getCombatants()[1].getLife(), 100 - 15 - 20);
        QVERIFY(store.getHistory().getAttempts(id).value() == resumed.getAttempts());
        QCOMPARE(store.getLearning().getProgress(getPlayerId("Téo")).value().getRevision().countInBox(0), 1);
    }

    void storesATimeoutAsAMissWithNoResponse()
    {
        const QTemporaryDir directory;
        Store store(directory.path());
        const QUuid id = QUuid::createUuid();
        Match match = createClash({});
        for (const Action &action :
             {Action(actions::TimeUp, 0), Action(actions::Answer, 1), Action(actions::TimeUp, 0)}) {
            match.playAction(action);
            store.getMatches().save(id, match).value();
        }
        QCOMPARE(match.getAttempts().size(), 4);
        QVERIFY(store.getHistory().getAttempts(id).value() == match.getAttempts());
        const QJsonObject exported = ResultsJson::write(store.getResults().load().value());
        QCOMPARE(exported["version"].toInt(), 2);
        const Report report(ResultsJson::read(exported));
        QCOMPARE(report.getScorecard().getOverall().getTotalCount(), 4);
        for (const QuestionLine &line : report.getQuestions()) {
            if (line.getQuestion().getStatement() == "Question 1?")
                QVERIFY(line.getTally() == Tally(0, 2) && line.getCommonMistakeCount() == 0);
        }
    }

    void rejectsAnExportWithAnInvalidResponseCode()
    {
        const QTemporaryDir directory;
        Store store(directory.path());
        saveMatch(store, createClash("rr"));
        for (const QJsonValue &choice :
             {QJsonValue(), QJsonValue("x"), QJsonValue(-2), QJsonValue(7), QJsonValue(65535)}) {
            QJsonObject json = ResultsJson::write(store.getResults().load().value());
            QJsonObject match = json["matches"][0].toObject();
            QJsonArray answers;
            answers.append(QJsonArray{0, 0, choice, 0});
            match["answers"] = answers;
            json["matches"] = QJsonArray{match};
            QVERIFY_THROWS_EXCEPTION(InvalidValue, ResultsJson::read(json));
        }
    }

    void keepsMisconceptionsThroughExportAndMerge()
    {
        const QTemporaryDir directory;
        Store localStore(directory.filePath("here"));
        Store remoteStore(directory.filePath("there"));
        saveMatch(localStore, createClash("Ww RR ww WR"));
        saveMatch(remoteStore, createClash("rr rr ww WW"));
        QCOMPARE(listMisconceptions(remoteStore.getResults().load().value()), QStringList{"Question 4?2"});
        Results all = localStore.getResults().load().value();
        all.merge(ResultsJson::read(ResultsJson::write(remoteStore.getResults().load().value())));
        all.merge(remoteStore.getResults().load().value());
        QCOMPARE(listMisconceptions(all), QStringList({"Question 4?3", "Question 1?1"}));

        const Report report(all);
        const QList<QByteArray> lines = CsvReport().render(report).trimmed().split('\n').last(4);
        QVERIFY(lines[0].startsWith("Misconceptions") && lines[2].startsWith("Question 4?;Topic 1;3;4;right;wrong"));
        const QJsonObject json = QJsonDocument::fromJson(JsonReport().render(report)).object();
        QCOMPARE(QUuid(json["report"]["misconceptions"][0].toString()), createSampleQuestions(4).last().getId());
        QCOMPARE(json["report"]["questions"][1]["sureAndWrong"].toInt(), 3);
        QCOMPARE(listMisconceptions(ResultsJson::read(json)), listMisconceptions(all));
    }

    void reportsTheDaredAnswerAsTheMisconception()
    {
        const QTemporaryDir directory;
        Store store(directory.path());
        Match match = createClash({});
        const Response dared = Response::fromIndex((createAnswerAction(match, false).getOption() + 1) % 4);
        match.playAction({actions::Dare, 0});
        match.playAction({actions::Answer, 0, match.getOpenQuestion()->getKind().serialize(dared)});
        lockInAnswer(match, 1, 'w');
        saveMatch(store, match);
        saveMatch(store, createClash("ww"));
        const Report report(store.getResults().load().value());
        QCOMPARE(report.getQuestions().first().getCommonMistakeCount(), 3);
        QCOMPARE(report.getMisconceptions().first().getCommonMistake(),
                 match.getAttempts().first().getQuestion().summarize(dared).first());
        QCOMPARE(report.getMisconceptions().first().getCommonMistakeCount(), 1);
    }

    void omitsTheMisconceptionTableWithoutDares()
    {
        const QTemporaryDir directory;
        Store store(directory.path());
        saveWin(store, "Bia", "Téo");
        QVERIFY(!CsvReport().render(Report(store.getResults().load().value())).contains("Misconceptions"));
    }
};

QTEST_GUILESS_MAIN(ClashRecordsTest)
#include "clash_records_test.moc"

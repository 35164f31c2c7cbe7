#include "core/classroom/learning/practice.h"
#include "core/classroom/reports/report.h"
#include "core/formats/reports/report_formats.h"
#include "core/formats/results/results_json.h"
#include "core/match/match_terms.h"
#include "core/model/question/multiple_choice_kind.h"
#include "core/storage/results/results_source_reader.h"
#include "core/storage/sql/database.h"
#include "tests/core/storage/class_fixture.h"

#include <QBuffer>
#include <QImage>
#include <QTest>

using namespace duelo;
using namespace duelo::test;

/** Every kind of question, and pictures, through saving, resuming, review, practice, reports and the export. */
class KindsInRecordsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_dir;
    std::unique_ptr<Store> m_store;

    static Picture createPicture(Qt::GlobalColor colour)
    {
        QImage image(8, 8, QImage::Format_RGB32);
        image.fill(colour);
        QBuffer file;
        image.save(&file, "png");
        return Picture(file.data());
    }

    static Question createIllustratedQuestion(const QString &statement)
    {
        Question question(statement + "\n![a square](red.png)", createSampleQuestions(1).first().getAlternatives());
        question.setExplanation("![the key](blue.png)");
        question.setPictures({{"red.png", createPicture(Qt::red)}, {"blue.png", createPicture(Qt::blue)}});
        return question;
    }

    static Response selectTexts(const QStringList &shown, const QStringList &texts)
    {
        QList<int> indexes;
        for (const QString &text : texts)
            indexes.append(static_cast<int>(shown.indexOf(text)));
        return ChoiceKind::createResponse(indexes);
    }

private slots:
    void init()
    {
        m_store.reset();
        m_dir = std::make_unique<QTemporaryDir>();
        m_store = std::make_unique<Store>(m_dir->path());
    }

    void resumesReviewsAndExportsEveryKind()
    {
        const Match match = playClassic({createRegistered("Bia"), createRegistered("Téo")}, "RRwRwwRRwRw", 12,
                                        createQuestionsOfEveryKind(12));
        const QUuid id = saveMatch(*m_store, match);
        QVERIFY(m_store->getMatches().load(id).value().createView() == match.createView());
        QVERIFY(m_store->getHistory().getAttempts(id).value() == match.getAttempts());
        QCOMPARE(m_store->getLearning().getProgress(getPlayerId("Bia")).value().getAccuracy().getOverall(),
                 m_store->getHistory().findReview(id).value()->getScorecard(0).getOverall());
        const QJsonObject exported = ResultsJson::write(m_store->getResults().load().value());
        QCOMPARE(exported["version"].toInt(), 2);
        QCOMPARE(Report(ResultsJson::read(exported)).getScorecard().getOverall(), Tally(6, 11));
    }

    void exportsClassicQuestionsInTheCurrentVersion()
    {
        saveMatch(*m_store, playClassic({createRegistered("Bia"), createRegistered("Téo")}, "R", 1,
                                        {createIllustratedQuestion("Which?")}));
        QCOMPARE(ResultsJson::write(m_store->getResults().load().value())["version"].toInt(), 2);
    }

    void reportsEveryAlternativeOfTheKeyAndTheMistake()
    {
        Match match =
            playClassic({createRegistered("Bia"), createRegistered("Téo")}, "", 0, createQuestionsOfEveryKind(1));
        const QList<QStringList> answers = {
            {"right 1"}, {"right 1", "wrong 2"}, {"right 2", "right 1"}, {"wrong 2", "right 1"}};
        for (const QStringList &texts : answers)
            match.playAction({actions::Answer, match.getTurn(),
                              MultipleChoiceKind::getInstance().serialize(
                                  selectTexts(match.createView().getQuestion()->getAlternatives(), texts))});
        saveMatch(*m_store, match);
        const Report report(m_store->getResults().load().value());
        const QuestionLine &line = report.getQuestions().first();
        QCOMPARE(line.getTally(), Tally(1, 4));
        QCOMPARE(line.getKeyText(), "right 1\n+ right 2");
        QCOMPARE(line.getCommonMistake(), "right 1\n+ wrong 2");
        QCOMPARE(line.getCommonMistakeCount(), 2);
        QVERIFY(findReportFormat("r.csv")->render(report).contains("\"right 1\n+ right 2\";\"right 1\n+ wrong 2\";2"));
    }

    void gradesPracticeIndependentlyOfTheShuffle()
    {
        m_store->getPlayers().save({getPlayerId("Bia"), Nickname("Bia")}).value();
        for (quint32 seed = 0; seed < 8; ++seed) {
            Practice practice(Progress(), createQuestionsOfEveryKind(1), seed);
            QVERIFY(practice.getQuestion()->getKind() == MultipleChoiceKind::getInstance());
            QVERIFY_THROWS_EXCEPTION(InvalidValue, practice.submitResponse(Response()));
            const QStringList texts = {"right 1", seed < 5 ? "right 2" : "wrong 1"};
            m_store->getLearning()
                .savePracticeAnswer(getPlayerId("Bia"),
                                    practice.submitResponse(selectTexts(practice.getAlternatives(), texts)))
                .value();
        }
        QCOMPARE(m_store->getLearning().getProgress(getPlayerId("Bia")).value().getAccuracy().getOverall(),
                 Tally(5, 8));
        QCOMPARE(Database(m_dir->filePath("duelo.sqlite")).queryValue("SELECT count(*) FROM questions").toInt(), 1);
    }

    void storesEachPictureOnce()
    {
        const Match match = playClassic({createRegistered("Bia"), createRegistered("Téo")}, "R", 2,
                                        {createIllustratedQuestion("One?"), createIllustratedQuestion("Two?")});
        const QUuid id = saveMatch(*m_store, match);
        saveMatch(*m_store, match);
        QCOMPARE(Database(m_dir->filePath("duelo.sqlite")).queryValue("SELECT count(*) FROM pictures").toInt(), 2);
        const Pictures shown = m_store->getMatches().load(id).value().createView().getQuestion()->getPictures();
        QCOMPARE(shown.keys(), QStringList{"red.png"});
        QCOMPARE(shown.first().getBytes(), createPicture(Qt::red).getBytes());
        QCOMPARE(
            m_store->getHistory().getAttempts(id).value().first().getQuestion().getPictures()["blue.png"].getBytes(),
            createPicture(Qt::blue).getBytes());

        Database(m_dir->filePath("duelo.sqlite")).execute("DELETE FROM pictures");
        QVERIFY(m_store->getMatches()
                    .load(id)
                    .value()
                    .createView()
                    .getQuestion()
                    ->getPictures()
                    .first()
                    .getBytes()
                    .isEmpty());
    }

    void exposesThePicturesOfTheNextQuestion()
    {
        const Questions bank = {createIllustratedQuestion("One?"), createSampleQuestions(1).first()};
        Match match = playClassic({createRegistered("Bia"), createRegistered("Téo")}, "", 2, bank);
        Practice practice(Progress(), bank, 1);
        QCOMPARE(match.peekNextQuestion()->getPictures().isEmpty(),
                 !match.createView().getQuestion()->getPictures().isEmpty());
        QCOMPARE(practice.getOpenQuestion().getPictures().isEmpty(), practice.getQuestion()->getPictures().isEmpty());
    }

    void filtersTheDealByLanguageAndStoresIt()
    {
        Questions bank = createSampleQuestions(6);
        for (int n = 0; n < 4; ++n)
            bank[n].setLanguage(n < 3 ? "Java" : "C++");
        QCOMPARE(Deck::filterQuestions(bank, {}, {}), bank);
        QCOMPARE(Deck::filterQuestions(bank, {}, "cpp"), bank.mid(3));
        QCOMPARE(Deck::filterQuestions(bank, {"Topic 1", "Topic 2"}, "java"), Questions({bank[0], bank[1], bank[4]}));

        Random random(1);
        const Mode mode = getMode("classic");
        const MatchSetup setup =
            MatchTerms("classic", 20, {}, "cpp")
                .dealSetup(mode, createSampleSetup("classic").getContestants(), bank.mid(3), random, {});
        QCOMPARE(MatchTerms(m_store->getMatches().load(saveMatch(*m_store, Match(mode, setup))).value().getSetup())
                     .getLanguage(),
                 "cpp");
    }
};

QTEST_GUILESS_MAIN(KindsInRecordsTest)
#include "kinds_in_records_test.moc"

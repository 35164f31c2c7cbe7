#include "core/model/failure.h"
#include "core/model/language.h"
#include "core/model/marked_text.h"
#include "core/model/player/player.h"
#include "core/model/player/roster.h"
#include "core/model/question/question.h"
#include "core/model/random.h"

#include <QTest>
#ifndef Q_OS_WIN
#include <rapidcheck.h>
#endif

#include <climits>

using namespace duelo;

/** Tests the validated value types and the random generator. */
class ModelTest : public QObject {
    Q_OBJECT

    /** Returns the text of a Value constructed from `rawText`, or "refused: " and the exception's message. */
    template <typename Value, typename... Args>
    static QString parseOrGetError(const QString &rawText, Args... args)
    {
        try {
            return Value(rawText, args...).toString();
        } catch (const InvalidValue &error) {
            return "refused: " + error.getMessage();
        }
    }

    static void addRows(const QList<std::pair<QString, QString>> &cases)
    {
        QTest::addColumn<QString>("rawText");
        QTest::addColumn<QString>("expected");
        for (const auto &[rawText, expected] : cases)
            QTest::newRow(qPrintable('[' + rawText + ']')) << rawText << expected;
    }

    /** Compares `actual` with `expected`. An `expected` of "!text" requires an error message that contains text. */
    static void verifyResult(const QString &actual, const QString &expected)
    {
        if (expected.startsWith('!'))
            QVERIFY2(actual.startsWith("refused") && actual.contains(expected.mid(1)), qPrintable(actual));
        else
            QCOMPARE(actual, expected);
    }

    static Question createQuestionWithAlternative(const QString &text)
    {
        return {"Q?", {{"um", true}, {"dois", false}, {"três", false}, {text, false}}};
    }

private slots:
    void parsesPhoneNumbers_data()
    {
        const QString canonical = "(31) 99876-5432";
        addRows({{"31998765432", canonical},
                 {"31 99876 5432", canonical},
                 {"(031) 99876-5432", canonical},
                 {"+55 31 99876-5432", canonical},
                 {"5531998765432", canonical},
                 {"\u202A+55 31 99876\u20115432\u202C", canonical},
                 {"55998765432", "(55) 99876-5432"},
                 {"+55 55 99876-5432", "(55) 99876-5432"},
                 {"+55 31 3876-5432", "!it has 10"},
                 {"319987654321", "!it has 12"},
                 {"3199876543x", "!digits only"},
                 {"23998765432", "!area code 23"},
                 {"01998765432", "!area code 01"},
                 {"20998765432", "!area code 20"},
                 {"+1 415 555 0100", "!+55"},
                 {" ", "!Type the phone"}});
    }

    void parsesPhoneNumbers()
    {
        QFETCH(QString, rawText);
        QFETCH(QString, expected);
        verifyResult(parseOrGetError<Phone>(rawText), expected);
    }

    void parsesBirthDates_data()
    {
        const QString canonical = "01/02/2000";
        addRows({{"1/2/2000", canonical},
                 {"01022000", canonical},
                 {"01-02-2000", canonical},
                 {"2000-02-01", canonical},
                 {" 1.2.2000 ", canonical},
                 {"29/02/2000", "29/02/2000"},
                 {"01/01/1900", "01/01/1900"},
                 {"15/06/2026", "15/06/2026"},
                 {"31/02/2000", "!has 29 days"},
                 {"29/02/2001", "!has 28 days"},
                 {"01/02/00", "!four digits"},
                 {"010200", "!four digits"},
                 {"16/06/2026", "!future"},
                 {"31/12/1899", "!1900"},
                 {"02/13/2000", "!no month 13"},
                 {"00/01/2000", "!no day 0"},
                 {"ontem", "!dd/mm/yyyy"},
                 {"", "!dd/mm/yyyy"}});
    }

    void parsesBirthDates()
    {
        QFETCH(QString, rawText);
        QFETCH(QString, expected);
        verifyResult(parseOrGetError<BirthDate>(rawText, QDate(2026, 6, 15)), expected);
    }

    void validatesEmailAddresses_data()
    {
        addRows({{" bia@example.com ", "bia@example.com"},
                 {"d'ávila+poo@a.example.br", "d'ávila+poo@a.example.br"},
                 {"bia", "!one @"},
                 {"a@b@example.com", "!one @"},
                 {"@example.com", "!before"},
                 {"a..b@example.com", "!before"},
                 {"bia@example", "!after"},
                 {"bia@example,com", "!after"},
                 {"b ia@example.com", "!spaces"},
                 {"", "!Type"}});
    }

    void validatesEmailAddresses()
    {
        QFETCH(QString, rawText);
        QFETCH(QString, expected);
        verifyResult(parseOrGetError<Email>(rawText), expected);
    }

    void acceptsNamesInAnyScript()
    {
        for (const QString name : {"Joana D'Ávila-Sá", "李小龍", "Наташа", "محمد"})
            verifyResult(parseOrGetError<PersonName>(name), name);
        verifyResult(parseOrGetError<PersonName>("  Ana \t Lu\u0301cia "), "Ana Lúcia");
        verifyResult(parseOrGetError<PersonName>("1234"), "!letters");
        verifyResult(parseOrGetError<PersonName>(" "), "!Type");
    }

    void comparesNicknamesIgnoringCaseSpacesAndUnicodeForm()
    {
        QVERIFY(Nickname("Téo") == Nickname("  TE\u0301O "));
        QVERIFY(Nickname("Téo") != Nickname("Teo"));
        verifyResult(parseOrGetError<Nickname>("<b>%1 &"), "<b>%1 &");
        verifyResult(parseOrGetError<Nickname>("\u200B\u202E"), "!Type");
        verifyResult(parseOrGetError<Nickname>(QString("x").repeated(25)), "!24");
    }

    void keepsCoinsBetweenZeroAndIntMax()
    {
        Player player({}, Nickname("Bia"));
        QCOMPARE(player.getCoins(), 0);
        player.addCoins(49);
        QVERIFY_THROWS_EXCEPTION(InvalidValue, player.spendCoins(50));
        QVERIFY_THROWS_EXCEPTION(InvalidValue, player.addCoins(-1));
        player.addCoins(INT_MAX);
        QCOMPARE(player.getCoins(), INT_MAX);
    }

    void clampsLifeBetween0And100()
    {
#ifdef Q_OS_WIN
        QSKIP("The Windows build has no RapidCheck.");
#else
        QVERIFY(rc::check([](const std::vector<int> &changes) {
            Character character = Roster::getById("tatu");
            for (const int change : changes) {
                const int before = character.getLife();
                const int delta = change % 2 == 0 ? character.restoreLife(change) : -character.takeDamage(change);
                RC_ASSERT(character.getLife() == before + delta);
                RC_ASSERT(character.getLife() >= 0 && character.getLife() <= 100);
            }
        }));
#endif
    }

    void loadsSixTranslatedCharacters()
    {
        Language::getPortuguese().install();
        QCOMPARE(Roster::getById("camaleao").getName(), "Camaleão Polimorfo");
        Language::getEnglish().install();
        QCOMPARE(Roster::getAll().size(), 6);
        for (const Character &character : Roster::getAll())
            QVERIFY(character.getLife() == 100 && !character.getName().isEmpty() && !character.getMotto().isEmpty());
        QVERIFY_THROWS_EXCEPTION(InvalidValue, Roster::getById(""));
    }

    void generatesFixedSequenceForSeed()
    {
        // The first outputs of the standard's mt19937 for seed 1 are 1791095845, 4282876139, 3093770124, 4005303368.
        Random random(1);
        QCOMPARE(random.generateUInt32(), 1791095845U);
        QCOMPARE(random.generateInt(0, 9), 9);
        QCOMPARE(random.generateInt(1, 100), 25);
        QList<int> list = {0, 1, 2, 3, 4};
        Random(1).shuffle(list);
        QCOMPARE(list, QList<int>({1, 2, 4, 3, 0}));
    }

    void rejectsInvalidQuestions()
    {
        const QList<Alternative> wrongAlternatives(4, {"x", false});
        QVERIFY_THROWS_EXCEPTION(InvalidValue, Question("Q?", wrongAlternatives));
        QVERIFY_THROWS_EXCEPTION(InvalidValue, Question("Q?", wrongAlternatives + QList<Alternative>(2, {"y", true})));
        QVERIFY_THROWS_EXCEPTION(InvalidValue, Question("Q?", {{"a", true}, {"b", false}, {"c", false}}));
        QVERIFY_THROWS_EXCEPTION(InvalidValue, Question(" ", createQuestionWithAlternative("d").getAlternatives()));
    }

    void preservesQuestionIdWhenShuffledOrSerialized()
    {
        const Question question = createQuestionWithAlternative("quatro");
        Random random(3);
        const Question shuffled = question.copyShuffled(random);
        QVERIFY(shuffled.getAlternatives() != question.getAlternatives());
        QCOMPARE(shuffled.getId(), question.getId());
        QCOMPARE(shuffled.getKeyTexts().first(), "um");
        QVERIFY(Question::fromJson(shuffled.toJson()) == shuffled);
        QVERIFY(createQuestionWithAlternative("cinco").getId() != question.getId());
    }

    void keepsOrderWhenAlternativeRefersToOthers()
    {
        for (const QString text :
             {"Todas as anteriores", "nenhuma das alternativas acima", "A e B", "Apenas A e C estão corretas", "N.D.A.",
              "All of the above", "Both A and B", "a, b e c", "Só a alternativa B", "Como na opção (C)", "Letra D"})
            QVERIFY2(createQuestionWithAlternative(text).isOrderPreserved(), qPrintable(text));
        for (const QString text :
             {"Todas as classes", "A classe e o objeto", "C", "C e C++", "Nenhum objeto", "A opção a seguir"})
            QVERIFY2(!createQuestionWithAlternative(text).isOrderPreserved(), qPrintable(text));
    }

    void stripsLetterPrefixesOnlyFromCompleteSequence()
    {
        const auto getCorrectText = [](const QStringList &texts) {
            const Question question("Q?", {{texts[0], true}, {texts[1], false}, {texts[2], false}, {texts[3], false}});
            return question.copyWithoutLetters().getId() == question.getId()
                       ? question.copyWithoutLetters().getKeyTexts().first()
                       : "id changed";
        };
        QCOMPARE(getCorrectText({"a) w", "b) x", "c) y", "d) z"}), "w");
        QCOMPARE(getCorrectText({"(A) w", "(B) x", "(C) y", "(D) z"}), "w");
        QCOMPARE(getCorrectText({"a. w", "b. x", "c. y", "d. z"}), "w");
        QCOMPARE(getCorrectText({"a) w", "b) x", "y", "d) z"}), "a) w");
        QCOMPARE(getCorrectText({"A. Kay", "B. Liskov", "C. Hoare", "D. Ritchie"}), "A. Kay");
        QCOMPARE(getCorrectText({"(A)x", "(B)x", "(C)x", "(D)x"}), "(A)x");
    }

    void parsesBackticksAsCodeSpans()
    {
        const MarkedText markedText("Use `new` or `make`, not `");
        QCOMPARE(markedText.getPlainText(), "Use new or make, not `");
        QVERIFY(markedText.getCodeSpans() == (QList<MarkedText::Span>{{4, 3}, {11, 4}}));
        QCOMPARE(MarkedText("See: ```cpp\nint a;\nint b;\n```").getPlainText(), "See: \nint a;\nint b;");
    }
};

QTEST_GUILESS_MAIN(ModelTest)
#include "model_test.moc"

#include "core/formats/questions/bank_reader.h"
#include "core/modes/mode_list.h"
#include "tests/ui/support/game_driver.h"
#include "tests/ui/support/inspection.h"
#include "ui/match/match_screen.h"
#include "ui/question/question_pane.h"
#include "ui/stages/stage.h"
#include "ui/window/dialog.h"

#include <QScrollBar>
#include <QTest>

using namespace duelo;
using namespace duelo::test;

/** The question comes first on screen. If DUELO_PICTURES names a folder, what is checked is also drawn there. */
class QuestionFitTest : public QObject {
    Q_OBJECT

    static Question createListingQuestion(int lines)
    {
        QString code;
        for (int n = 1; n <= lines; ++n)
            code += QString("    System.out.println(conta.saldo() + \"linha %1\");\n").arg(n);
        Question question("Considere o programa abaixo. O que ele imprime quando é executado?\n```java\n" + code +
                              "```",
                          {{"`miau`", true},
                           {"Nada, pois o método não é chamado", false},
                           {"Erro de compilação na linha 3", false},
                           {"Lança `NullPointerException`", false}});
        question.setTopic("Herança");
        question.setExplanation(QString("O método é escolhido pela classe do objeto, e não pelo tipo. ").repeated(5));
        return question;
    }

    static Question createItemsQuestion()
    {
        const QString item = "Uma subclasse herda os membros protegidos da sua superclasse, em qualquer pacote.\n";
        QList<Alternative> alternatives;
        for (const char *text : {"I, apenas", "II, apenas", "I e III, apenas", "II e III, apenas", "I, II e III"})
            alternatives.append({text, alternatives.isEmpty()});
        Question question("Avalie as afirmações a seguir.\n" + ("I. " + item).repeated(7) +
                              "É correto o que se afirma em",
                          alternatives);
        question.setTopic("Herança");
        question.setExplanation(createListingQuestion(1).getExplanation());
        return question;
    }

    static Match createMatch(const Mode &mode, const Question &question)
    {
        const auto guest = [](const char *name, const char *id) {
            return Contestant(Contestant::Kind::Guest, {}, name, id);
        };
        Match match(mode, MatchSetup(mode.getId(), {guest("Bia", "onca"), guest("Téo", "coruja")}, {question}, 1));
        while (!match.isAwaitingAnswer())
            match.playAction(match.createView().getOffers(Offer::Role::Choice).first().getAction());
        return match;
    }

    MatchScreen &showMatch(const Match &match)
    {
        delete m_window->current();
        auto *screen =
            MatchScreen::create(getMode(match.getSetup().getModeId()), match.getSetup(), [] { return true; });
        screen->enableSeat(0);
        screen->enableSeat(1);
        m_window->display(screen);
        screen->showTurn(match.createView());
        return *screen;
    }

    /** What is clipped or needs scrolling now. */
    QStringList findLayoutErrors(const QString &picture)
    {
        GameDriver::settle();
        QStringList found = inspect(*m_window);
        for (const QScrollBar *bar : m_window->findChildren<QScrollBar *>()) {
            if (bar->parentWidget()->parentWidget()->isVisible() && bar->maximum() > 0)
                found.append("scrolls");
        }
        if (const QString folder = qEnvironmentVariable("DUELO_PICTURES"); !folder.isEmpty() && !picture.isEmpty())
            m_window->grab().save(folder + '/' + picture + ".png");
        return found;
    }

    /** The faults of a question, and then of the error screen after it. */
    QString findMatchLayoutErrors(MatchScreen &screen, Match match, const QString &picture = {})
    {
        screen.showTurn(match.createView());
        QStringList found = findLayoutErrors(picture);
        const Question question = *match.getOpenQuestion();
        while (match.getAttempts().isEmpty())
            match.playAction({actions::Answer, match.createView().isAwaitingAnswerFrom(0) ? 0 : 1,
                              question.getKind().serialize(question.getKind().getWrongResponses(question).first())});
        screen.showResult(match.createView(), match.getAttempts(), "Bia perdeu 5% de vida.");
        found += findLayoutErrors(picture.isEmpty() ? picture : picture + "-result");
        return found.isEmpty() ? QString() : question.getStatement().left(200) + ": " + found.join(", ") + '\n';
    }

    std::unique_ptr<MainWindow> m_window;

private slots:
    void init()
    {
        QApplication::setStyle("Fusion");
        Language::getPortuguese().install();
        Theme::instance().setLooks({});
        m_window = std::make_unique<MainWindow>();
        m_window->show();
    }

    void cleanup() { m_window.reset(); }

    void fitsLongQuestionsInEveryMode()
    {
        for (const QSize size : {QSize(1024, 768), QSize(1366, 768)}) {
            m_window->resize(size);
            for (const Mode &mode : getAllModes()) {
                const QString name = QString("%1-%2-").arg(mode.getId()).arg(size.width());
                const Match listing = createMatch(mode, createListingQuestion(15));
                QCOMPARE(findMatchLayoutErrors(showMatch(listing), createMatch(mode, createListingQuestion(15)),
                                               name + "listing"),
                         "");
                QCOMPARE(
                    findMatchLayoutErrors(showMatch(listing), createMatch(mode, createItemsQuestion()), name + "items"),
                    "");
            }
        }
    }

    void scrollsOversizedStatementAndKeepsAlternativesVisible()
    {
        m_window->resize(1024, 600);
        const Match match = createMatch(getAllModes().first(), createListingQuestion(40));
        const auto *pane = showMatch(match).findChild<QuestionPane *>();
        GameDriver::settle();
        const int usual = pane->getStatementView().height();
        Looks largest;
        largest.setTextSize(Looks::TextSizes.back());
        Theme::instance().setLooks(largest);
        QVERIFY(findLayoutErrors("scrolls").contains("scrolls"));
        QVERIFY(pane->getStatementView().height() > usual * 5 / 4);
        for (const Button *button : pane->getInput().getButtons())
            QCOMPARE(button->visibleRegion().boundingRect(), button->rect());
    }

    void enlargesFigureOnKeyOrClick()
    {
        const Question question("Qual?\n```mermaid\nAnimal <|-- Gato\n```", createListingQuestion(1).getAlternatives());
        const BlockView &statement =
            showMatch(createMatch(getAllModes().first(), question)).findChild<QuestionPane *>()->getStatementView();
        GameDriver::settle();
        QVERIFY(statement.text().contains("Gato") && !statement.text().contains("<|--"));
        const BlockLayout layout = statement.getContent().getLayout(statement.width(), Tone::Ink);
        const QRectF figure =
            layout.getBlockRect(1).translated(0, (statement.height() - layout.getSize().height()) / 2);
        for (const bool byKey : {true, false}) {
            if (byKey)
                QTest::keyClick(m_window->current(), Qt::Key_Plus);
            else
                QTest::mouseClick(m_window->windowHandle(), Qt::LeftButton, {},
                                  statement.mapTo(m_window.get(), figure.center().toPoint()));
            GameDriver::settle();
            auto *dialog = m_window->findChild<Dialog *>();
            QVERIFY(dialog);
            const auto *enlarged = dialog->findChild<BlockView *>();
            QVERIFY(enlarged->getFigureArea(enlarged->width()) > 3 * statement.getFigureArea(statement.width()));
            dialog->dismiss();
            GameDriver::settle();
        }
    }

    void fitsEveryShippedQuestion()
    {
        m_window->resize(1024, 768);
        QString found;
        for (const Language &language : Language::getAll()) {
            // A diagram that cannot be drawn would be among the problems.
            QVERIFY(BankReader::readBuiltIn(language).getProblems().isEmpty());
            const Questions bank = BankReader::readBuiltIn(language).getQuestions();
            MatchScreen &screen = showMatch(createMatch(getAllModes().first(), bank.first()));
            for (const Question &question : bank)
                found += findMatchLayoutErrors(screen, createMatch(getAllModes().first(), question));
        }
        QVERIFY2(found.isEmpty(), qPrintable(found));
    }
};

QTEST_MAIN(QuestionFitTest)
#include "question_fit_test.moc"

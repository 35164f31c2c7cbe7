#include "tests/e2e/room/browser.h"
#include "tests/e2e/room/running_class.h"

using namespace duelo;
using namespace duelo::test;

/** Two real browsers play a whole lesson against the real game. Each step goes on from the one before. */
class BrowserTest : public QObject {
    Q_OBJECT

    std::optional<RunningClass> m_class;
    std::optional<Browser> m_ana;   // Of the class, on the narrowest phone, whose language the page does not speak.
    std::optional<Browser> m_guest; // Late, in English, and by keyboard.
    bool m_hasFailed = false;

    const QString m_guestName = "<i>Teo</i> & %1";

private slots:
    void initTestCase()
    {
        m_class.emplace();
        m_ana.emplace(320, "es");
        m_guest.emplace(390, "en-US");
    }

    void init() { QVERIFY2(!m_hasFailed, "an earlier step failed"); }

    void cleanup() { m_hasFailed = m_hasFailed || QTest::currentTestFailed(); }

    void cleanupTestCase()
    {
        m_ana.reset();
        m_guest.reset();
        m_class.reset();
    }

    void aStudentTypesTheCodeAndPicksHerName()
    {
        m_ana->open(m_class->address());
        m_ana->see("Entre na aula");
        m_ana->type("Código", "1" + QString(Browser::Enter));
        m_ana->see("Esse não é o código");
        QCOMPARE(m_ana->inspect("01-code"), "");
        m_ana->type("Código", m_class->code());
        m_ana->tap("Entrar");
        m_ana->see("Quem é você?");
        m_ana->type("Seu nome", "Ana");
        QCOMPARE(m_ana->inspect("02-name"), "");
        m_ana->tap("Entrar");
        m_ana->see("Você é Ana?");
        QCOMPARE(m_ana->inspect("03-confirm"), "");
        m_ana->tap("Não sou eu");
        m_ana->type("Não está na lista?", "Aninha" + QString(Browser::Enter));
        m_ana->see("não vale nota");
        QCOMPARE(m_ana->inspect("03-guest"), "");
        m_ana->tap("Entrar sem nota");
        m_ana->see("Você entrou como Aninha.");
        m_ana->see("não vale nota");
        QCOMPARE(m_ana->inspect("03-guest-voting"), "");
    }

    void givesTheNameBackAndPicksAnother()
    {
        m_ana->tap("Não sou eu");
        m_ana->see("Devolver o nome Aninha?");
        QCOMPARE(m_ana->inspect("03-disown"), "");
        m_ana->tap("Devolver o nome");
        m_ana->see("Quem é você?");
        m_ana->type("Seu nome", "Ana");
        m_ana->tap("Entrar");
        m_ana->tap("Sou eu");
        m_ana->see("Você entrou como Ana.");
    }

    void herAnswerToAListingOutlivesAReload()
    {
        m_ana->see("O que main imprime? <b>Sem</b> executar.");
        m_ana->see("System.out.println(a.falar());");
        m_ana->tap("C. Nada");
        m_ana->see("Resposta C enviada");
        m_ana->reload();
        m_ana->see("Resposta C enviada");
        QCOMPARE(m_ana->evaluate("document.querySelector('[aria-pressed=true] .badge').textContent"), "C");
        QCOMPARE(m_ana->inspect("04-listing"), "");
    }

    void herSeatIsInOnePlaceAtATime()
    {
        SocketClient otherTab(QUrl(m_class->address()).port());
        QCOMPARE(otherTab.ask({{"type", "token"}, {"token", m_ana->evaluate("localStorage.token")}})["type"], "lesson");
        m_ana->see("aberto em outra aba");
        m_ana->tap("Usar aqui");
        m_ana->see("Resposta C enviada");
        QCOMPARE(otherTab.next()["reason"], "replaced");
    }

    void aLatecomerJoinsByTheLinkAndAnswersByKeyboard()
    {
        m_guest->open(m_class->address() + "/#" + m_class->code());
        m_guest->see("Who are you?");
        m_guest->type("Not on the list?", "ana" + QString(Browser::Enter));
        m_guest->tap("Join without a mark");
        m_guest->see("A student of the class has this name");
        m_guest->reload();
        m_guest->see("Who are you?");
        m_guest->press(QString(2, Browser::Tab) + m_guestName + Browser::Enter);
        m_guest->see("earns no mark");
        m_guest->press(QString(Browser::Tab) + Browser::Enter);
        m_guest->see("Question 1 of 3");
        m_guest->see(m_guestName);
        m_guest->press(QString(2, Browser::Tab) + Browser::Enter);
        m_guest->see("Answer B sent");
    }

    void theRoomVotesAgainAndSeesTheReveal()
    {
        m_class->moveOn();
        m_ana->see("Votação encerrada. Sua resposta: C.");
        QCOMPARE(m_ana->inspect("05-closed"), "");
        m_class->voteAgain();
        m_guest->see("your first answer stands: B.");
        QCOMPARE(m_guest->inspect("06-again"), "");
        m_ana->see("Segunda votação");
        m_ana->tap("B. miau");
        m_ana->see("Resposta B enviada");
        m_class->moveOn();
        m_class->moveOn();
        m_ana->see("Você acertou!");
        m_guest->see("You got it right!");
        m_ana->see("Decide a classe real do objeto");
        QCOMPARE(m_ana->inspect("07-reveal"), "");
        QCOMPARE(m_ana->evaluate("document.querySelector('.picture img').alt"), "Disco verde");
    }

    void aKillLosesNeitherASentAnswerNorOneGivenMeanwhile()
    {
        m_class->moveOn();
        m_ana->see("Marque todas as corretas");
        m_ana->tap("A. Gato");
        m_ana->tap("B. Dono");
        m_ana->see("ainda não foi enviado");
        m_ana->tap("Enviar resposta");
        m_ana->see("Resposta A, B enviada");
        QCOMPARE(m_ana->inspect("08-several"), "");
        QVERIFY(m_ana->evaluate("document.querySelector('.diagram img').alt").toString().contains("Cachorro"));

        m_class->kill();
        m_guest->see("No signal");
        m_guest->tap("A. Gato");
        m_guest->tap("C. vidas");
        m_guest->tap("Send answer");
        m_guest->see("No signal");
        QCOMPARE(m_guest->inspect("09-offline"), "");
        m_ana->see("Sem sinal");
        m_class->resume();
        m_guest->see("Answer A, C sent");
        m_ana->see("Resposta A, B enviada");
        m_class->moveOn();
        m_class->moveOn();
        m_guest->see("You got it right!");
        m_ana->see("Não foi desta vez");
        m_ana->see("Resposta certa: A, C");
        QCOMPARE(m_ana->inspect("10-wrong"), "");
    }

    void theLastQuestionCountsDoubleAndTheLessonEnds()
    {
        m_class->moveOn();
        m_ana->see("Vale o dobro");
        QCOMPARE(m_ana->inspect("11-picture"), "");
        m_guest->see("Counts double");
        m_guest->tap("A. Verdadeiro");
        m_guest->see("Answer A sent");
        m_class->moveOn();
        m_class->moveOn();
        m_ana->see("Você não respondeu.");
        m_guest->see("Your side dealt 200 and took 0.");
        m_class->moveOn();
        m_guest->see("Your side won!");
        m_guest->see("You got 3 of 3 right");
        m_ana->see("Você acertou 0 de 3");
        QCOMPARE(m_ana->evaluate("document.querySelector('.best ul').textContent"), m_guestName);
        QCOMPARE(m_guest->inspect("12-end"), "");
        QCOMPARE(m_ana->errors() + m_guest->errors(), "");
    }
};

QTEST_GUILESS_MAIN(BrowserTest)
#include "browser_test.moc"

#include "core/model/player/roster.h"
#include "core/modes/mode_list.h"
#include "tests/support/paths.h"
#include "tests/ui/support/tour.h"

namespace duelo::test {

void tourOpening(GameDriver &game, const Stop &stop)
{
    const auto say = GameDriver::say;
    stop("start");
    game.press(say("&How to play"));
    for (const Mode &mode : getAllModes()) {
        game.press(mode.getName());
        stop("help-" + mode.getId());
    }
    game.press(say("Keys"));
    stop("help-keys");
    game.key(Qt::Key_Escape);
    game.press(say("&Developers"));
    stop("developers");
    game.press(say("Back"));
    game.press(say("&Settings"));
    stop("settings");
    game.press(say("Back"));

    game.press(say("Play"));
    game.fillSeat(1, "Bia");
    game.type(say("%1 of player %2").arg(say("Phone")).arg(2), "(23) 99876-5432");
    game.press(say("Continue"));
    stop("registration-mistakes");
    game.fillSeat(2, "Téo");
    stop("registration");
    game.press(say("Continue"));
    game.press(Roster::getById("onca").getName());
    stop("pick");
    game.press(Roster::getById("tucano").getName());
    game.press(say("Until zero"));
    stop("pick-ready");
    game.press(say("Topics: all"));
    game.key(Qt::Key_Space);
    stop("pick-topics");
    game.press(say("Use these"));
    for (const Mode &mode : getAllModes().mid(1)) {
        game.press(mode.getName());
        stop("pick-" + mode.getId());
    }
    game.press(say("Back"));
    game.press(say("Back"));
    game.press(say("Play"));
    game.press(say("Registered"));
    game.press(say("Computer"));
    stop("registration-computer");
}

void tourClassic(GameDriver &game, const Stop &stop)
{
    const auto say = GameDriver::say;
    game.registerPlayers();
    game.pickAndStart();
    stop("match-toss");
    game.play("RWWRRWWRRRR");
    stop("match");
    game.key(Qt::Key_A + game.placeOf(true));
    stop("match-confirm");
    game.key(Qt::Key_Return);
    stop("match-right");
    game.key(Qt::Key_Return);
    game.answer(false);
    stop("match-wrong");
    game.press(say("Continue"));
    game.key(Qt::Key_P);
    stop("match-pause");
    game.press(say("Leave the match"));
    stop("start-resume");
    game.press(say("Discard"));
    stop("start-discard");
    game.key(Qt::Key_Escape);
    game.press(say("Continue match"));
    game.window().close();
    stop("match-quit");
    game.key(Qt::Key_Escape);
    game.key(Qt::Key_Z);
    game.key(Qt::Key_X);
    game.press(say("Stop"));
    stop("match-stop");
    game.press(say("Ask to stop"));
    stop("match-stop-reply");
    game.press(say("I do not agree"));
    game.control(say("Rematch"));
    stop("score");
}

void tourLongTexts(GameDriver &game, const Stop &stop)
{
    const auto say = GameDriver::say;
    const QString words = QString("Uma classe bem encapsulada esconde a sua representação interna ").repeated(30);
    QString line = "\"" + words.left(1390) +
                   "\n`class Gato extends Animal {\n    void falar() {\n        miar();\n    }\n}`\nO que acontece?\"";
    for (int n = 0; n < Question::MaxAlternatives; ++n)
        line += QString(",%1 %2-%3").arg(n).arg(words.left(298).trimmed(), n == 0 ? "true" : "false");
    writeFile(game.path("perguntas.csv"), line.toUtf8() + '\n');
    game.registerPlayers(QString("W").repeated(Nickname::MaxLength), "Maria Eduarda dos Santos");
    game.press(Roster::getById("tatu").getName());
    stop("long-pick");
    game.key(Qt::Key_Escape);
    game.pickAndStart({}, "tatu", "camaleao");
    stop("long-question");
    game.key(Qt::Key_A + game.placeOf(false));
    stop("long-confirm");
    game.key(Qt::Key_Return);
    stop("long-wrong");
    game.press(say("Continue"));
    stop("long-score");

    game.press(say("Back to the start"));
    const QString question = R"(## Qual método este código executa?
```mermaid
Animal <|-- Gato
Animal <|-- Cachorro
Animal : +som() String
Gato : +som() String
```
```java
Animal %1 = new Gato();
System.out.println(%1.som());
```
- [x] O de `Gato`, a classe do objeto
- [ ] O de `Animal`, o tipo da variável
- [ ] Os dois, de cima para baixo
- [ ] Nenhum: o código não compila
)";
    writeFile(game.path("perguntas.csv"), ("# Polimorfismo\n" + question.arg("a") + question.arg("bicho") +
                                           question.arg("pet") + question.arg("mimi"))
                                              .toUtf8());
    game.startGuestMatch(getMode("classic").getName());
    stop("match-diagram");
}

} // namespace duelo::test

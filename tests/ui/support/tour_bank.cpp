#include "tests/support/paths.h"
#include "tests/ui/support/bank_steps.h"
#include "tests/ui/support/tour.h"
#include "ui/window/progress_dialog.h"

#include <QTest>

namespace duelo::test {
namespace {

const char *const TeachersSheet =
    "Pergunta;A;B;C;D;Resposta;Tema\n"
    "Em Java, qual palavra faz `Gato` herdar de `Animal`?;implements;extends;inherits;super;2;Herança\n"
    "O que o encapsulamento protege?;O estado do objeto;O nome da classe;A pilha;O compilador;1;Encapsulamento\n"
    "Quando um construtor é executado?;Ao compilar;Ao importar;Ao criar o objeto;Ao destruí-lo;3;Construtores\n"
    "Uma interface pode ser instanciada?;Não;Sim;;;;Interfaces\n"
    "Qual relação a frase \"um carro tem um motor\" descreve?;Herança;Composição;Sobrecarga;Coerção;2;Relações\n"
    "O que é uma instância?;Um objeto;Um pacote;Um método;Um tipo;1;Classes e objetos\n";

const char *const FaultyLines = "O que é uma classe?,Um molde-true,Um laço-false,Um arquivo-false\n"
                                "O que é um objeto?,Uma instância-false,Um tipo-false,Um erro-false,Um nome-false\n";

} // namespace

void tourImport(GameDriver &game, const Stop &stop)
{
    const auto say = GameDriver::say;
    dropFile(game, writeFile(game.path("turma-2B.csv"), TeachersSheet));
    stop("import-key-base");
    game.press("extends");
    stop("import-problems");
    game.press(say("Questions (%L1)").arg(5));
    stop("import");
    game.press(say("How it was read"));
    stop("import-reading");
    game.press(say("Save as…"));
    stop("import-lines-lost");
    game.press(say("Cancel"));
    game.press(say("Use the good questions"));
    stop("start-other-bank");

    dropFile(game, game.path("perguntas.csv"));
    game.press(say("Problems (%L1)").arg(0));
    stop("import-no-problems");
    dropFile(game, writeFile(game.path("turma-3A.csv"),
                             readFile(game.path("perguntas.csv")) + "Herança?,a-true,b-true,c-false,d-false\n"));
    stop("import-one-error");
    dropFile(game, game.path("sumiu.csv"));
    stop("import-missing");
    game.press(say("Questions (%L1)").arg(0));
    stop("import-no-questions");

    dropFile(game, writeFile(game.path("sem-gabarito.csv"),
                             "pergunta,opção 1,opção 2,opção 3,opção 4\nQuem cria o objeto?,new,this,super,class\n"));
    stop("import-no-key");
    game.press(say("The first is the right one"));
    stop("import-first-is-right");
    game.press(say("Add to the bank in use"));
    stop("import-added");
    game.press(say("Look at them first"));
    game.press(say("Back"));
    game.press(say("Save"));
    game.press(say("Save without them"));
    chooseFile(game, game.path("turma.md"));
    pasteText(game, "## Quais são modificadores de acesso?\n\n- [x] `public`\n- [ ] `static`\n- [x] `private`\n\n"
                    "> `static` diz a quem o membro pertence, e não quem o enxerga.\n");
    stop("import-pasted");
    dropFile(game,
             writeFile(game.path("prova.md"), "1. Quem cria o objeto?\na) this\nb) **new**\nc) super\nd) class\n"));
    game.press(say("Use these questions"));
    stop("import-guessed-key");
    game.press(say("Check them"));

    // A real read would be over before the picture is taken.
    auto *progress = new ProgressDialog(game.window().current(), say("Reading %1").arg("turma-2B.csv"), [] {});
    progress->open();
    progress->setProgress(60);
    stop("import-progress");
    game.press(say("Cancel"));
}

void tourEditor(GameDriver &game, const Stop &stop)
{
    const auto say = GameDriver::say;
    game.press(say("&Edit the bank in use"));
    stop("editor");
    game.type(say("Search"), "zzz");
    stop("editor-nothing-found");
    game.type(say("Search"), "virtual");
    game.press(say("Export…"));
    stop("editor-export");
    game.press("Aiken");
    stop("editor-export-losses");
    game.press(say("Export anyway"));
    chooseFile(game, writeFile(game.path("prova.txt"), "old"));
    stop("editor-export-replace");
    game.press(say("Replace"));
    stop("editor-exported");
    game.press(say("OK"));
    game.press(say("Review"));
    stop("editor-review-clear");
    game.press(say("Back"));

    game.press(say("&New bank"));
    stop("editor-empty");
    game.press(say("Create"));
    stop("editor-new-question");
    typeQuestion(game, "`a < b && c`?", {"<b>%1", "igual", "igual"});
    for (int count = Question::MinAlternatives; count < Question::MaxAlternatives; ++count)
        game.press(say("Add alternative"));
    game.key(Qt::Key_S, Qt::ControlModifier);
    stop("editor-unfinished");
    game.press(say("OK"));
    stop("editor-problems");
    game.press(say("Back"));
    stop("editor-leaving");
    game.press(say("Discard the changes"));

    game.press(say("&New bank"));
    writeLesson(game, [&](const QString &name) {
        QTest::qWait(200);
        stop("editor-" + name);
    });
    game.press(say("See it at full size"));
    stop("editor-full-size");
    game.press(say("Close"));
    game.type(say("Statement"), "```mermaid\nclassDiagram\nA <?> B\n```\n" + QString("linha\n").repeated(30));
    QTest::qWait(600);
    stop("editor-too-long");
    game.press(say("Example"));
    game.press(say("Discard the changes"));
    game.type(say("Search"), "Pipoca");
    stop("editor-example");
    game.press(say("Back"));

    const QByteArray faulty = GameDriver::plainBank(6) + FaultyLines + GameDriver::plainBank(1);
    writeFile(game.path("perguntas.csv"), faulty);
    game.press(say("&Edit the bank in use"));
    game.press(say("Review"));
    stop("editor-review");
    game.press(say("Mend line %1").arg(7));
    stop("editor-mend");
    game.press(say("Cancel"));
    game.press(say("Open question %1").arg(7));
    writeFile(game.path("perguntas.csv"), faulty + GameDriver::plainBank(1));
    game.control(say("Open it again"));
    stop("editor-changed");
    game.press(say("Save"));
    stop("editor-replace");
}

} // namespace duelo::test

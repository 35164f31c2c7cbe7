#include "tests/ui/support/bank_steps.h"

#include "core/model/question/multiple_choice_kind.h"
#include "core/model/question/true_false_kind.h"
#include "core/render/blocks/block_style.h"

#include <QAbstractItemView>
#include <QClipboard>
#include <QComboBox>
#include <QDropEvent>
#include <QFileDialog>
#include <QLineEdit>
#include <QMimeData>
#include <QPainter>
#include <QTest>

namespace duelo::test {
namespace {

void returnToWindow(GameDriver &game)
{
    game.window().activateWindow();
    if (!QTest::qWaitForWindowActive(&game.window()))
        throw std::runtime_error("the window is not active");
    GameDriver::settle();
}

} // namespace

void dropFile(GameDriver &game, const QString &path)
{
    dropFiles(game, {path});
}

void dropFiles(GameDriver &game, const QStringList &paths)
{
    QList<QUrl> urls;
    for (const QString &path : paths)
        urls.append(QUrl::fromLocalFile(path));
    QMimeData data;
    data.setUrls(urls);
    QDragEnterEvent enter({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&game.window(), &enter);
    QDropEvent drop({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&game.window(), &drop);
    GameDriver::settle();
}

void chooseFile(GameDriver &game, const QString &path)
{
    const auto find = [&] { return game.window().findChild<QFileDialog *>(); };
    if (!QTest::qWaitFor([&] { return find() != nullptr; }, 8000))
        throw std::runtime_error(("no file dialog over:\n" + game.text()).toStdString());
    auto *name = find()->findChild<QLineEdit *>("fileNameEdit");
    name->selectAll();
    name->insert(path);
    QTest::keyClick(name, Qt::Key_Return);
    returnToWindow(game);
}

void chooseEntry(GameDriver &game, const QString &list, const QString &entry)
{
    auto &box = dynamic_cast<QComboBox &>(game.control(list));
    box.setFocus();
    int row = -1;
    for (const QString &translation : entry.split(QChar(0x1F)))
        row = std::max(row, box.findText(translation));
    if (row < 0)
        throw std::runtime_error(("no entry " + entry).toStdString());
    box.showPopup();
    box.view()->setCurrentIndex(box.model()->index(row, 0));
    QTest::keyClick(box.view(), Qt::Key_Return);
    returnToWindow(game);
}

void typeQuestion(GameDriver &game, const QString &statement, const QStringList &alternatives)
{
    game.type(GameDriver::say("Statement"), statement);
    for (int place = 0; place < alternatives.size(); ++place)
        game.type(GameDriver::say("Alternative %1").arg(QChar('A' + place)), alternatives[place]);
    game.press(GameDriver::say("%1 is the right one").arg('A'));
}

void typeKeys(GameDriver &game, const QString &text)
{
    static const QRegularExpression piece("[\t\n]|[^\t\n]+");
    for (const QRegularExpressionMatch &match : piece.globalMatch(text)) {
        if (match.captured() == "\t" || match.captured() == "\n") {
            game.key(match.captured() == "\t" ? Qt::Key_Tab : Qt::Key_Return);
            continue;
        }
        QInputMethodEvent typed;
        typed.setCommitString(match.captured());
        QCoreApplication::sendEvent(game.window().focusWidget(), &typed);
    }
    GameDriver::settle();
}

void pasteText(GameDriver &game, const QString &text)
{
    QGuiApplication::clipboard()->setText(text);
    game.key(Qt::Key_V, Qt::ControlModifier);
}

QImage samplePicture()
{
    QImage image(720, 320, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Qt::black, 4));
    painter.setFont(createTextFont(38));
    const QList<std::pair<QRect, QString>> boxes = {
        {{30, 30, 130, 90}, "a"}, {{30, 200, 130, 90}, "b"}, {{420, 80, 270, 160}, "Conta\nsaldo = 10"}};
    for (const auto &[box, text] : boxes) {
        painter.setBrush(QColor(box.width() > 200 ? "#ffe9a8" : "#cfe3ff"));
        painter.drawRoundedRect(box, 14, 14);
        painter.drawText(box, Qt::AlignCenter, text);
    }
    painter.setBrush(Qt::black);
    for (const QLine &arrow : {QLine(160, 75, 408, 135), QLine(160, 245, 408, 185)}) {
        painter.drawLine(arrow);
        painter.drawEllipse(arrow.p2(), 8, 8);
    }
    return image;
}

void writeLesson(GameDriver &game, const std::function<void(const QString &)> &finished)
{
    const auto say = GameDriver::say;
    const auto begin = [&](const QString &statement, const QStringList &alternatives, const QString &explanation) {
        game.press(say("Create"));
        if (alternatives.isEmpty())
            chooseEntry(game, say("Kind of question"), TrueFalseKind::getInstance().getName());
        game.type(say("Topic"), "Objetos");
        game.type(say("Explanation"), explanation);
        typeQuestion(game, statement, alternatives);
        game.press(say("Statement"));
        game.key(Qt::Key_End, Qt::ControlModifier);
    };

    begin("Quantas rodas o programa mostra?", {"`2`", "`4`", "`0`", "Nenhuma: não compila"},
          "Vale o método da classe do objeto, `Moto`.");
    game.press(say("Insert code"));
    typeKeys(game, "class Veiculo {\n\tint rodas() { return 4; }\n");
    game.key(Qt::Key_Backtab, Qt::ShiftModifier);
    typeKeys(game, "}\nclass Moto extends Veiculo {\n\tint rodas() { return 2; }\n");
    game.key(Qt::Key_Backtab, Qt::ShiftModifier);
    typeKeys(game, "}\nVeiculo v = new Moto();\nSystem.out.println(v.rodas());");
    finished("listing");
    chooseEntry(game, say("Level"), say("Medium"));
    chooseEntry(game, say("Language"), "Java");

    begin("Pelo diagrama, qual classe herda de `Animal`?", {"`Gato`", "`Dono`", "`Coleira`", "Todas as três"},
          "O triângulo vazado aponta para a superclasse.");
    game.press(say("Insert a class diagram"));
    typeKeys(game, "\nDono \"1\" o-- \"0..*\" Coleira");
    finished("diagram");

    begin("Um método `static` pode ser chamado sem que exista um objeto.", {}, "Ele pertence à classe.");
    finished("true-false");

    begin("O que uma subclasse pode fazer?",
          {"Acrescentar atributos", "Apagar um método herdado", "Redefinir um método", "Sobra"}, {});
    chooseEntry(game, say("Kind of question"), MultipleChoiceKind::getInstance().getName());
    game.press(say("%1 is the right one").arg('C'));
    game.press(say("Remove alternative %1").arg('D'));
    game.press(say("Keep this order"));
    finished("several");

    begin("Qual classe esconde o seu estado?", {"", "", "Sobra", "Sobra também"}, {});
    for (const char letter : {'D', 'C'})
        game.press(say("Remove alternative %1").arg(letter));
    for (const char letter : {'A', 'B'}) {
        game.press(say("Alternative %1").arg(letter));
        game.press(say("Insert code"));
        typeKeys(game, QString("class Conta {\n\t%1 int saldo;\n").arg(letter == 'A' ? "private" : "public"));
        game.key(Qt::Key_Backtab, Qt::ShiftModifier);
        typeKeys(game, "}");
    }
    finished("two-listings");

    begin("Depois de `a.saldo = 0`, quanto vale `b.saldo`?", {"`0`", "`10`", "`null`", "Dá erro"},
          "As duas variáveis se referem ao mesmo objeto.");
    samplePicture().save(game.path("desenho.png"));
    game.press(say("Insert a picture"));
    chooseFile(game, game.path("desenho.png"));
    typeKeys(game, "a e b apontam para uma só Conta");
    finished("picture");
}

} // namespace duelo::test

#include "ui/start/start_screen.h"

#include "core/model/player/roster.h"
#include "ui/classes/class_picker.h"
#include "ui/settings/mute_button.h"
#include "ui/widgets/art_view.h"
#include "ui/widgets/label.h"
#include <QMenuBar>
#include <QPainter>

namespace duelo {
namespace {

const char *const StartScene = "scenes/start";
constexpr QSize LogoSize(580, 210);

struct CastMember {
    QString art;
    QRect box;
    bool mirrored;
};

/** Three characters on each side, the one at the back first. */
QList<CastMember> castFor(QSize window, qreal scale)
{
    // In design units: how far from the middle, how far above the ground, and how tall.
    static constexpr std::array<std::array<int, 3>, 3> Spots = {{{450, 84, 180}, {552, 0, 190}, {382, -14, 200}}};
    const QList<Character> roster = Roster::getAll();
    QList<CastMember> cast;
    for (int n = 0; n < std::min<qsizetype>(roster.size(), 2 * Spots.size()); ++n) {
        const auto [out, up, tall] = Spots.at(n / 2);
        const bool right = n % 2 == 1;
        const QSize size = (QSizeF(tall * Art::FigureAspect, tall) * scale).toSize();
        const QPoint feet(window.width() / 2 + qRound((right ? out : -out) * scale),
                          window.height() - qRound((100 + up) * scale));
        cast.append({Art::figure(roster.at(((right ? 5 : 2) - n / 2) % roster.size()).getId(), Pose::Idle),
                     {feet - QPoint(size.width() / 2, size.height()), size},
                     right});
    }
    return cast;
}

} // namespace

StartScreen::StartScreen()
    : Screen(tr("Start screen"), QString()), m_play(new Button(tr("Play"), Button::Look::Main, 28)),
      m_resume(new HBox(8)), m_features(new Grid(10, 8)),
      m_bank(new OneLineLabel({}, 16, QFont::DemiBold, Tone::Muted)), m_bankWarning(ArtView::symbol("warning", 28)),
      m_classes(new ClassPicker)
{
    auto *logo = new ArtView("logo", LogoSize);
    logo->flexible();
    logo->setAccessibleName("Duelo de Classes");
    connect(m_play, &Button::clicked, this, &StartScreen::playRequested);
    setMainButton(m_play);

    addFeature(tr("Practise"), "book", &StartScreen::practiceRequested);
    addFeature(tr("Tournament"), "bracket", &StartScreen::tournamentsRequested);
    addFeature(tr("Ranking"), "trophy", &StartScreen::rankingRequested);
    addFeature(tr("Players"), "people", &StartScreen::playersRequested);
    addFeature(tr("Lesson"), "scroll", &StartScreen::lessonRequested);
    addFeature(tr("Teacher"), "teacher", &StartScreen::teacherRequested);

    auto *buttons = new VBox(10, {m_play, m_resume, m_features});
    auto *middle = new HBox(0, {{nullptr, 10}, {buttons, 12}, {nullptr, 10}});

    m_bankRow = new HBox(10, {m_bankWarning, m_bank, nullptr, m_classes, new MuteButton});
    m_bankRow->setPadding({24, 0, 24, 14});

    auto *motto = new Label(tr("The object-oriented programming duel"), 20, QFont::DemiBold);
    auto *column = new VBox(10, {buildMenu(), {logo, 12}, motto->centred()});
    column->addGap(6);
    column->addLayout(middle);
    column->addStretch(3);
    column->addLayout(m_bankRow);
    setLayout(column);
    m_bankWarning->hide();
}

QWidget *StartScreen::buildMenu()
{
    auto *bar = new QMenuBar;
    bar->setAccessibleName(tr("Menu"));
    bar->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    bar->addAction(tr("&How to play"), this, &StartScreen::helpRequested)->setShortcut(Qt::Key_F1);
    bar->addAction(tr("Open a &lesson"), this, &StartScreen::lessonRequested);
    m_bankMenu = bar->addMenu(tr("&Questions"));
    bar->addAction(tr("&Settings"), this, &StartScreen::settingsRequested);
    bar->addAction(tr("&Developers"), this, &StartScreen::creditsRequested);
    for (const Language &language : Language::getAll()) {
        if (language != Language::getCurrent())
            bar->addAction('&' + language.getNativeName(), this, [this, language] { emit languageChosen(language); });
    }
    return bar;
}

void StartScreen::offerToResume(const QString &description)
{
    auto *resume = new Button(tr("Continue match"));
    resume->setHint(description);
    auto *discard = new Button(tr("Discard"), Button::Look::Quiet, 15);
    connect(resume, &Button::clicked, this, &StartScreen::resumeRequested);
    connect(discard, &Button::clicked, this, &StartScreen::discardRequested);
    m_resume->addWidget(resume, 1);
    m_resume->addWidget(discard, 0, Qt::AlignVCenter);
}

void StartScreen::offerLiveClass()
{
    auto *resume = new Button(tr("Continue the class"), Button::Look::Plain, "room");
    connect(resume, &Button::clicked, this, &StartScreen::liveClassRequested);
    m_resume->addWidget(resume, 1);
}

void StartScreen::addFeature(const QString &label, const QString &symbol, void (StartScreen::*signal)())
{
    constexpr int Columns = 3;
    auto *button = new Button(label, Button::Look::Plain, 16, symbol);
    const int place = m_features->count();
    m_features->addWidget(button, place / Columns, place % Columns);
    m_features->setColumnStretch(place % Columns, 1);
    connect(button, &Button::clicked, this, signal);
}

void StartScreen::setBank(const QString &description, bool troubled)
{
    m_bank->setText(description);
    m_bank->setTone(troubled ? Tone::Gold : Tone::Muted);
    m_bankWarning->setVisible(troubled);
}

void StartScreen::addBankButton(const QString &label, const std::function<void()> &action)
{
    auto *button = new Button(label, Button::Look::Quiet, 15);
    m_bankRow->insertWidget(m_bankRow->count() - 3, button, 0, Qt::AlignVCenter);
    connect(button, &Button::clicked, this, action);
}

void StartScreen::prepareArt(QSize window, qreal pixelRatio)
{
    const qreal scale = Theme::scaleFor(window);
    Art::prepare(StartScene, window, pixelRatio, true);
    Art::prepare("logo", LogoSize * scale, pixelRatio);
    for (const CastMember &member : castFor(window, scale))
        Art::prepare(member.art, member.box.size(), pixelRatio, false, member.mirrored);
}

void StartScreen::paintEvent(QPaintEvent *event)
{
    const bool hasScene = !Theme::looks().highContrast();
    if (!hasScene)
        Screen::paintEvent(event);
    QPainter painter(this);
    if (hasScene)
        Art::drawUncached(painter, StartScene, rect(), event->rect(), true, false);
    for (const CastMember &member : castFor(size(), Theme::scale()))
        Art::drawUncached(painter, member.art, member.box, event->rect(), false, member.mirrored);
}

} // namespace duelo

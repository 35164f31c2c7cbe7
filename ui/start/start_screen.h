#pragma once

#include "core/model/language.h"
#include "ui/widgets/boxes.h"
#include "ui/widgets/button.h"
#include "ui/window/screen.h"

class QMenu;

namespace duelo {

class ClassPicker;
class Label;

/** The first screen: the game's name, "Play", the menu and the bank in use. */
class StartScreen : public Screen {
    Q_OBJECT

public:
    /** Built anew each time it is shown, in the current language. */
    StartScreen();

    /** Has its art drawn on another thread for a window of this size, while fonts and widgets load. */
    static void prepareArt(QSize window, qreal pixelRatio);

    /** Offers to go on with an interrupted match, described in a few words. */
    void offerToResume(const QString &description);

    /** Offers to go on with a live class that was interrupted. */
    void offerLiveClass();

    /** The menu for whatever concerns question files. */
    QMenu *bankMenu() const { return m_bankMenu; }

    /** Where the class is chosen. */
    ClassPicker &classPicker() const { return *m_classes; }

    /** Says which bank is in use; a troubled one gets a warning sign. */
    void setBank(const QString &description, bool troubled);

    /** Adds a button beside the bank's description, and what it does. */
    void addBankButton(const QString &label, const std::function<void()> &action);

signals:
    /** "Play" was pressed. */
    void playRequested();

    /** "Practise" was pressed. */
    void practiceRequested();

    /** "Tournament" was pressed. */
    void tournamentsRequested();

    /** "Ranking" was pressed. */
    void rankingRequested();

    /** "Players" was pressed. */
    void playersRequested();

    /** A lesson's file should be opened. */
    void lessonRequested();

    /** "Teacher" was pressed. */
    void teacherRequested();

    /** The interrupted match should go on. */
    void resumeRequested();

    /** The interrupted live class should go on. */
    void liveClassRequested();

    /** The interrupted match should no longer be offered. */
    void discardRequested();

    /** "How to play" was chosen. */
    void helpRequested();

    /** "Developers" was chosen. */
    void creditsRequested();

    /** "Settings" was chosen. */
    void settingsRequested();

    /** Another language was chosen. */
    void languageChosen(const duelo::Language &language);

protected:
    /** Paints the scene and the characters. */
    void paintEvent(QPaintEvent *event) override;

private:
    QWidget *buildMenu();
    void addFeature(const QString &label, const QString &symbol, void (StartScreen::*signal)());

    QMenu *m_bankMenu = nullptr;
    Button *m_play;
    HBox *m_resume;
    Grid *m_features;
    HBox *m_bankRow = nullptr;
    Label *m_bank;
    QWidget *m_bankWarning;
    ClassPicker *m_classes;
};

} // namespace duelo

#include "ui/backup/backup_screen.h"

#include "ui/widgets/art_view.h"
#include "ui/widgets/scene_view.h"
#include "ui/widgets/surface.h"

namespace duelo {
namespace {

QWidget *createBackupCard(const QString &characterId, const QString &title, const QString &text, Button *button)
{
    auto *figure = new SceneView("scenes/landscape", Art::figure(characterId, Pose::Idle), 12);
    auto *heading = new Label(title, 23, QFont::ExtraBold, Tone::Gold);
    auto *description = new Label(text, 17, QFont::Medium, Tone::Muted);
    return evenShare(new Surface(
        Tone::Sunken, 16, 8,
        {{figure, 1}, heading->centred(), description->centred(), new HBox(8, {nullptr, button, nullptr})}));
}

} // namespace

BackupScreen::BackupScreen() : Page(tr("Backup"), "shield")
{
    auto *save = new Button(tr("Save a backup…"), Button::Look::Main);
    auto *restore = new Button(tr("Restore a backup…"));
    QWidget *saveCard = createBackupCard(
        "tatu", tr("Everything in one file"),
        tr("Classes, results, marks, lessons, your key and PIN, and the bank in use with its pictures."), save);
    QWidget *restoreCard = createBackupCard(
        "tucano", tr("On this computer or another"),
        tr("The backup takes the place of the data that is here now, which is kept in a separate folder."), restore);
    body()->addLayout(new HBox(14, {{saveCard, 1}, {restoreCard, 1}}), 1);
    body()->addWidget(new Surface(
        Tone::Panel, 12, new HBox(12, {ArtView::symbol("warning", 36), {new Label(getPrivacyNotice(), 17), 1}})));
    connect(save, &Button::clicked, this, &BackupScreen::saveRequested);
    connect(restore, &Button::clicked, this, &BackupScreen::restoreRequested);
    setFirstFocus(save);
}

QString BackupScreen::getPrivacyNotice()
{
    return tr("The file holds your students' data and your private key, and is not encrypted. Keep it where only you "
              "can reach it, never on the class's shared drive.");
}

} // namespace duelo

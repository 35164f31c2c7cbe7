#pragma once

#include "ui/line_up/terms_picker.h"
#include "ui/window/page.h"

namespace duelo {

class CharacterCard;
class SceneView;

/** Where each player takes a character, which leaves the options for their side, and the two agree on the terms. */
class PickScreen : public Page {
    Q_OBJECT

public:
    /** Takes the picker as its child. Players who come with their characters keep them. */
    PickScreen(Contestants contestants, TermsPicker *terms);

signals:
    /** Both have a character and want to begin. */
    void started(const duelo::Contestants &contestants);

    /** The rules of the chosen mode were asked for. */
    void helpRequested();

protected:
    /** Esc takes back the last pick before it leaves; a digit picks a character; F1 shows the rules. */
    void keyPressEvent(QKeyEvent *event) override;

private:
    QWidget *buildSide(int seat);
    void pick(const QString &characterId);
    void undoPick();
    void showPicks();
    void showMode();

    Contestants m_contestants;
    int m_picked = 0;
    TermsPicker *m_terms;
    QList<CharacterCard *> m_cards;
    std::array<SceneView *, SeatCount> m_scenes{};
    std::array<Label *, SeatCount> m_captions{};
    Button *m_undo;
    Button *m_start;
};

} // namespace duelo

#pragma once

#include "ui/widgets/text_box.h"

namespace duelo {

/**
 * A field for a statement, an alternative or an explanation. It shows code in the monospaced font, and takes pictures.
 *
 * Inside a listing Tab and Shift+Tab indent, Enter keeps the indentation, and Ctrl+Tab leaves the field.
 */
class QuestionBox : public TextBox {
    Q_OBJECT

public:
    /** As a TextBox. It has no undo of its own, and leaves those keys to the screen. */
    explicit QuestionBox(const QString &name, const QString &example = {}, int leastLines = 1);

    /** Whether a file's name says that it is a picture, be it one that the game can show or not. */
    static bool namesPicture(const QString &path);

    /** Shows a text, without edited(). */
    void present(const QString &text);

    /** Whether the cursor is between the two fences of a listing or a diagram. */
    bool isInListing() const;

    /** Puts a fence around the selection or else around the starter, and leaves the cursor inside it. */
    void insertFence(const QString &language, const QString &starter);

    /** Puts in the mark of a picture, with its description selected so that typing replaces it. */
    void insertPictureMark(const QString &mark);

signals:
    /** The user changed the text. */
    void edited(const QString &text);

    /** The file of a picture was pasted or dropped. */
    void pictureFileGiven(const QString &path);

    /** A picture itself was pasted or dropped; these are the bytes of a file that holds it. */
    void pictureGiven(const QByteArray &bytes);

protected:
    /** Takes the keys that indent, before Qt moves the focus with them. */
    bool event(QEvent *event) override;

    /** Adds pictures, and refuses any other file, which is the window's to open. */
    bool canInsertFromMimeData(const QMimeData *source) const override;

    /** Hands a picture over, and inserts anything else as text. */
    void insertFromMimeData(const QMimeData *source) override;

private:
    bool takeKey(const QKeyEvent &event);
    void indent(bool deeper);
    void breakLine();
    int insertOnOwnLines(const QString &text);

    QString m_text;
    bool m_presenting = false;
};

} // namespace duelo

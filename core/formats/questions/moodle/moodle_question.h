#pragma once

#include "core/formats/questions/parsing/bank_builder.h"

namespace duelo {

/** Moodle's question model, shared by the GIFT and XML parsers: texts with a markup, and weighted answers. */
class MoodleQuestion {
    Q_DECLARE_TR_FUNCTIONS(MoodleQuestion)

public:
    /** The topic for a `category` path: its last component. */
    static QString toTopic(QStringView category);

    /** The category path for `topic`. */
    static QString toCategory(const QString &topic);

    /** Registers an embedded file that texts set afterwards can reference as a picture. */
    void addFile(const QString &name, const QByteArray &bytes);

    /** Appends the picture `name` to the statement, for the image element of legacy exports. */
    void addPictureToStatement(const QString &name);

    /** If `several`, the question is multi-select and every answer with a positive weight is right. */
    void setMultiSelect(bool several) { m_isMultiSelect = several; }

    /** If `fixed`, the answers are not shuffled. */
    void setFixedOrder(bool fixed) { m_draft.setFixedOrder(fixed); }

    /** Makes addTo() report the question as hidden, and not add it. */
    void markAsDraft() { m_isDraft = true; }

    /** Replaces the answers of Moodle's true-or-false type with those of TrueFalseKind, in the current language. */
    void localizeTrueOrFalse();

    /** Sets the statement. `text` is converted from HTML if `markup` is "html", or is not plain and it has HTML. */
    void setStatement(const QString &text, QStringView markup);

    /** Adds an answer. `weight` is a percentage of the grade, and `feedback` is specific to this answer. */
    void addAnswer(const QString &text, QStringView markup, double weight, const QString &feedback,
                   QStringView feedbackMarkup);

    /** Sets the general feedback, which becomes the explanation. If empty, the right answer's feedback is used. */
    void setFeedback(const QString &text, QStringView markup);

    /** Passes the question or its error to `builder`. */
    void addTo(BankBuilder &builder, int line, const QString &topic, QStringView rawText);

private:
    QString convertText(const QString &rawText, QStringView markup, bool isRequired);
    QString resolvePicture(const QString &url);

    DraftQuestion m_draft;
    QString m_rightFeedback;
    QList<double> m_weights;
    QHash<QString, QByteArray> m_files;
    QHash<QString, QString> m_pictureNameByFile;
    QString m_pictureError;
    bool m_isMultiSelect = false;
    bool m_isDraft = false;
    bool m_hasFormula = false;
    bool m_hasMedia = false;
};

} // namespace duelo

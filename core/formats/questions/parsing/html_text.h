#pragma once

#include <QStringList>

#include <functional>

namespace duelo {

/** Converts an HTML fragment to question text. It is reduced to semantic tags, then parsed by QTextDocument. */
class HtmlText {
public:
    /** Maps the `src` of an image to its picture name; an empty result drops the image. */
    using PictureNameResolver = std::function<QString(const QString &)>;

    /**
     * Blocks become lines, code gets backticks, and superscripts become Unicode. Unknown tags, as in `List<T>`, stay
     * literal. With `resolveName`, each image becomes a picture reference.
     */
    explicit HtmlText(QStringView html, const PictureNameResolver &resolveName = {});

    /** Replaces named and numeric character references, and nothing else. */
    static QString decodeEntities(QStringView text);

    /** The plain text. */
    const QString &getText() const { return m_text; }

    /** Whether the HTML has an image, audio, video or formula that getText() omits. */
    bool hasMedia() const { return m_hasMedia || m_hasFormula; }

    /** Whether the HTML contains MathML. */
    bool hasFormula() const { return m_hasFormula; }

private:
    QStringList extractPictures(QString &html, const PictureNameResolver &resolveName);

    QString m_text;
    bool m_hasMedia = false;
    bool m_hasFormula = false;
};

} // namespace duelo

#include "core/bank/picture_marks.h"

#include "core/bank/draft_question.h"

#include <QRegularExpression>

namespace duelo {

QString getDigestName(const Picture &picture)
{
    return "imagens/" + picture.getDigest().left(16) + u'.' + picture.getFormat();
}

QString formatPictureReference(const QString &description, const QString &name)
{
    const QString altText = description.simplified().replace(u'[', u'(').replace(u']', u')').remove(u'`');
    const QString target = name.simplified().replace(u'(', "%28").replace(u')', "%29");
    return "![" + altText + "](" + (target.isEmpty() ? "?" : target) + u')';
}

Question renamePicture(const Question &question, const QString &name)
{
    const Picture picture = question.getPictures().value(name);
    const QRegularExpression target(R"(\]\(\s*<?)" + QRegularExpression::escape(name) + R"(>?(?:\s+"[^\n]*?")?\s*\))");
    const QString renamed = "](" + getDigestName(picture) + u')';
    DraftQuestion draft(question);
    draft.transformTexts([&](QString text) { return text.replace(target, renamed); });
    draft.setPicture(getDigestName(picture), picture);
    Question changed = draft.toQuestion();
    changed.setId(question.getId());
    return changed;
}

Question renameAllPictures(const Question &question)
{
    Question changed = question;
    for (const QString &name : question.getPictures().keys())
        changed = renamePicture(changed, name);
    return changed;
}

} // namespace duelo

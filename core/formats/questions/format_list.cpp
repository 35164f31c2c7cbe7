#include "core/formats/questions/format_list.h"

#include "core/formats/questions/aiken/aiken_format.h"
#include "core/formats/questions/columns/column_format.h"
#include "core/formats/questions/duelo/duelo_format.h"
#include "core/formats/questions/exam/exam_format.h"
#include "core/formats/questions/json/json_format.h"
#include "core/formats/questions/json/trivia_format.h"
#include "core/formats/questions/markdown/markdown_format.h"
#include "core/formats/questions/moodle/gift_format.h"
#include "core/formats/questions/moodle/moodle_xml_format.h"

namespace duelo {
namespace {

QString formatNameFilter(const QString &name, const QStringList &extensions)
{
    return name + " (*." + extensions.join(" *.") + ')';
}

} // namespace

const QList<const QuestionFormat *> &getQuestionFormats()
{
    static const DueloFormat duelo;
    static const MarkdownFormat markdown;
    static const MoodleXmlFormat moodleXml;
    static const TriviaFormat trivia;
    static const JsonFormat json;
    static const ExamFormat exam;
    static const ColumnFormat columns;
    static const AikenFormat aiken;
    static const GiftFormat gift;
    static const QList<const QuestionFormat *> formats{&duelo,   &markdown, &moodleXml, &trivia, &json,
                                                       &columns, &aiken,    &gift,      &exam};
    return formats;
}

QList<const WritableFormat *> getWritableFormats()
{
    QList<const WritableFormat *> writable;
    for (const QuestionFormat *format : getQuestionFormats()) {
        if (const auto *writer = dynamic_cast<const WritableFormat *>(format))
            writable.append(writer);
    }
    return writable;
}

const QuestionFormat *findQuestionFormat(const QString &id)
{
    for (const QuestionFormat *format : getQuestionFormats()) {
        if (format->getId() == id)
            return format;
    }
    return nullptr;
}

QStringList getOpenFileFilters()
{
    QStringList filters;
    QStringList extensions;
    for (const QuestionFormat *format : getQuestionFormats()) {
        filters.append(formatNameFilter(format->getName(), format->getExtensions()));
        extensions.append(format->getExtensions());
    }
    extensions.removeDuplicates();
    filters.prepend(formatNameFilter(QCoreApplication::translate("QuestionFormat", "Question files"), extensions));
    filters.append(QCoreApplication::translate("QuestionFormat", "All files") + " (*)");
    return filters;
}

} // namespace duelo

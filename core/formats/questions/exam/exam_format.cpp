#include "core/formats/questions/exam/exam_format.h"

#include "core/formats/questions/exam/exam_reader.h"

namespace duelo {

FormatConfidence ExamFormat::detectFormat(const ParserInput &source) const
{
    const ExamReader sample(source.getPrefix());
    if (sample.countChoiceQuestions() == 0)
        return FormatConfidence::NoMatch;
    return sample.hasExamMarkup() ? FormatConfidence::Certain : FormatConfidence::Possible;
}

void ExamFormat::parse(const ParserInput &source, BankBuilder &builder) const
{
    ExamReader(source.getText(), builder.getOptions()).addTo(builder);
}

} // namespace duelo

#include "core/model/failure.h"
#include "core/model/question/multiple_choice_kind.h"
#include "core/model/question/programming_language.h"
#include "core/model/question/question.h"
#include "core/model/question/true_false_kind.h"
#include "core/model/random.h"
#include "tests/support/gif_file.h"

#include <QBuffer>
#include <QImage>
#include <QTest>

using namespace duelo;

namespace {

QList<Alternative> createAlternatives(int count, const Response &key)
{
    QList<Alternative> alternatives;
    for (int place = 0; place < count; ++place)
        alternatives.append({QString::number(place), key.getIndexes().contains(place)});
    return alternatives;
}

/** Every answer to a question with this many alternatives, the empty one included. */
QList<Response> createAllResponses(int count)
{
    QList<Response> answers{Response()};
    for (int place = 0; place < count; ++place) {
        for (const Response &earlier : QList<Response>(answers))
            answers.append(Response::fromIndexes(earlier.getIndexes() + QList{place}));
    }
    return answers;
}

QByteArray encodeSampleImage(const char *format)
{
    QImage image(30, 20, QImage::Format_RGB32);
    image.fill(Qt::red);
    QBuffer buffer;
    image.save(&buffer, format);
    return buffer.data();
}

} // namespace

class QuestionKindTest : public QObject {
    Q_OBJECT

private slots:
    void serializesChoicesToTheStoredIntegerCodes()
    {
        const QuestionKind &kind = MultipleChoiceKind::getInstance();
        for (const Response &response : createAllResponses(Question::MaxAlternatives)) {
            QCOMPARE(kind.deserialize(kind.serialize(response)), response);
            QCOMPARE(kind.fromJson(kind.toJson(response)), response);
        }
        QCOMPARE(kind.serialize(Response::fromIndex(3)).toInt(), 3);
        QCOMPARE(kind.serialize({}).toInt(), -1);
        QCOMPARE(kind.serialize(ChoiceKind::createResponse({2, 0, 2, 10})).toInt(), 1029);
        for (const int code : {-2, 10, 1023, 1024, 1025, 2051, std::numeric_limits<int>::max()})
            QVERIFY(kind.deserialize(code).isEmpty());
    }

    void satisfiesContractForEveryKind()
    {
        for (const QuestionKind *kind : QuestionKind::getAll()) {
            QCOMPARE(QuestionKind::findById(kind->getId()), kind);
            int made = 0;
            for (int count = 0; count <= 4; ++count) {
                for (const Response &key : createAllResponses(count)) {
                    try {
                        checkContract(Question("?", createAlternatives(count, key), *kind), key);
                        ++made;
                    } catch (const InvalidValue &) {
                        continue;
                    }
                }
            }
            QCOMPARE(made, (QHash<QString, int>{{"one", 9}, {"true-false", 2}, {"several", 25}}[kind->getId()]));
        }
    }

    void validatesClassicShapeInTwoArgumentConstructor()
    {
        QVERIFY_THROWS_EXCEPTION(InvalidValue, Question("?", TrueFalseKind::createAlternatives(true)));
        QVERIFY_THROWS_EXCEPTION(InvalidValue, Question("?", createAlternatives(4, Response::fromIndexes({0, 1}))));
        const Question classic("?", createAlternatives(4, Response::fromIndex(1)));
        QVERIFY_THROWS_EXCEPTION(InvalidValue,
                                 classic.copyWithAlternatives(createAlternatives(3, Response::fromIndex(1))));
        QCOMPARE(classic.toJson().keys(), QStringList({"alternatives", "explanation", "id", "statement", "topic"}));
    }

    void drawsStableWrongResponseForSeed()
    {
        const Question question("?", createAlternatives(5, Response::fromIndex(3)));
        Random drawing(7);
        Random reference(7);
        for (int i = 0; i < 50; ++i)
            QCOMPARE(question.drawWrongResponse(drawing).getIndexes().first(), (3 + reference.generateInt(1, 4)) % 5);
    }

    void preservesOrderByKindOrFlag()
    {
        QVERIFY(
            Question("?", TrueFalseKind::createAlternatives(false), TrueFalseKind::getInstance()).isOrderPreserved());
        Question question("?", createAlternatives(9, Response::fromIndexes({0, 1})), MultipleChoiceKind::getInstance());
        Random random(1);
        QVERIFY(question.copyShuffled(random) != question);
        question.setFixedOrder(true);
        QCOMPARE(question.copyShuffled(random), question);
    }

    void detectsReferencesToOtherAlternatives()
    {
        for (const QString text : {"TODAS as anteriores", "Nenhum dos demais acima", "As TRÊS opções", "n.d.a.",
                                   "(NRA)", "Ambas", "A&B", "a, b e c", "Só (a) ou (j)", "Neither of these",
                                   "Ver a letra C", "É a OPÇÃO B", "«both» answers", "2 duas respostas; duas corretas"})
            QVERIFY2(Question("?", {{"1", true}, {"2", false}, {"3", false}, {text, false}}).isOrderPreserved(),
                     qPrintable(text));
    }

    void roundTripsJsonWithoutPictureBytes()
    {
        const Picture picture(encodeSampleImage("PNG"));
        Question question("![](a.png)", createAlternatives(3, Response::fromIndex(0)),
                          MultipleChoiceKind::getInstance());
        question.setLevel(2);
        question.setLanguage("C++ 17");
        question.setFixedOrder(true);
        question.setPictures({{"a.png", picture}});
        QCOMPARE(question.getLanguage(), "cpp");
        QCOMPARE(getProgrammingLanguageName(question.getLanguage()), "C++");
        QCOMPARE(Question::fromJson(question.toJson()), question);
        const auto bytesOf = [&](const QString &digest) {
            return digest == picture.getDigest() ? picture.getBytes() : "";
        };
        QCOMPARE(Question::fromJson(question.toJson(), bytesOf).getPictures()["a.png"].getBytes(), picture.getBytes());
    }

    void validatesPictureByHeader()
    {
        QCOMPARE(Picture(encodeSampleImage("PNG")).getSize(), QSize(30, 20));
        QCOMPARE(Picture(encodeSampleImage("JPEG")).getSize(), QSize(30, 20));
        QCOMPARE(Picture(test::createGifFile(30, 20)).getSize(), QSize(30, 20));
        QVERIFY_THROWS_EXCEPTION(InvalidValue, Picture(encodeSampleImage("BMP")));
        QVERIFY_THROWS_EXCEPTION(InvalidValue, Picture(encodeSampleImage("JPEG").left(40)));
        QVERIFY_THROWS_EXCEPTION(InvalidValue, Picture(test::createGifFile(6000, 7000)));
        QVERIFY_THROWS_EXCEPTION(InvalidValue, Picture(encodeSampleImage("PNG") + QByteArray(Picture::MaxBytes, 0)));
    }

private:
    static void checkContract(const Question &question, const Response &key)
    {
        QCOMPARE(question.getKey(), key);
        QVERIFY(question.isValidResponse(key));
        QVERIFY(!question.isValidResponse({}));
        QVERIFY(!question.isValidResponse(Response::fromIndex(static_cast<int>(question.getAlternatives().size()))));
        QCOMPARE(question.isValidResponse(Response::fromIndexes({0, 1})), question.getKind().isMultiSelect());
        for (const Response &answer : createAllResponses(5))
            QCOMPARE(question.isRight(answer), answer == key);
        QVERIFY(!question.getKind().getWrongResponses(question).isEmpty());
        for (const Response &wrong : question.getKind().getWrongResponses(question))
            QVERIFY(question.isValidResponse(wrong) && !question.isRight(wrong));
        QCOMPARE(Question::fromJson(question.toJson()), question);
    }
};

QTEST_GUILESS_MAIN(QuestionKindTest)
#include "question_kind_test.moc"

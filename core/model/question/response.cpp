#include "core/model/question/response.h"

namespace duelo {

ResponseCode ResponseCode::fromText(const QString &text)
{
    ResponseCode code;
    code.m_text.reset(new Text);
    code.m_text->value = text;
    return code;
}

ResponseCode ResponseCode::fromVariant(const QVariant &value)
{
    return value.typeId() == QMetaType::QByteArray ? fromText(value.toString()) : ResponseCode(value.toInt());
}

QVariant ResponseCode::toVariant() const
{
    return isText() ? QVariant(toText().toUtf8()) : QVariant(m_number);
}

} // namespace duelo

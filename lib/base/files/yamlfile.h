#pragma once

#include "lib/base/files/yamltree.h"
#include "lib/base/json/codec.h"

namespace drawbridge {

/// A YAML 1.2 file as Json, which can still say where each value stands.
class YamlFile
{
public:
    static constexpr qint64 maxBytes = 16 << 20;

    static Result<YamlFile> read(const QString& path);
    /// `name` is only for messages.
    static Result<YamlFile> parse(const QByteArray& text, const QString& name);

    const Json& content() const { return m_content; }
    /// As in "shop.yaml:3: listen.prot: unknown key".
    Error explain(const DecodeError& error) const;
    QStringList explainEach(const QList<DecodeError>& errors) const;

    template <class T>
    Result<T> as() const
    {
        Result<T, DecodeError> value = decode<T>(m_content, Keys::Strict);
        if (!value)
            return explain(value.error());
        return std::move(*value);
    }

private:
    QString m_name;
    Json m_content;
    /// Absent for a file that had to be read as JSON.
    std::optional<YamlPlace> m_place;
};

template <class T>
Result<T> loadFile(const QString& path)
{
    const Result<YamlFile> file = YamlFile::read(path);
    if (!file)
        return file.error();
    return file->as<T>();
}

} // namespace drawbridge

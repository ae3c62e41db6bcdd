#pragma once

#include "lib/base/core/result.h"

#include <QByteArray>
#include <memory>

struct z_stream_s;

namespace drawbridge::tap {

/// Undoes the content codings gzip and deflate, on a body that arrives in pieces cut anywhere.
class Inflater
{
public:
    /// Whether it reads the coding of that name, in any letter case.
    static bool reads(QByteArrayView coding);

    Inflater();
    ~Inflater();
    Q_DISABLE_COPY_MOVE(Inflater)

    /// What these bytes stand for. It fails when they are damaged, and when they give more than `limit`.
    Result<QByteArray> feed(QByteArrayView bytes, qsizetype limit);

private:
    std::unique_ptr<z_stream_s> m_stream;
};

} // namespace drawbridge::tap

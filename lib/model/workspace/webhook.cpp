#include "lib/model/workspace/webhook.h"

#include "lib/model/workspace/httptemplate.h"

namespace drawbridge::workspace {
namespace {

struct WebhookMistake {
    Q_DECLARE_TR_FUNCTIONS(Workspace)
};

Result<QByteArray, DecodeError> signingKeyIn(const QString& variable)
{
    constexpr QByteArrayView prefix = "whsec_";
    const QByteArray secret = qgetenv(qPrintable(variable)).trimmed();
    // The message does not repeat the name, which may be the secret itself.
    if (secret.isEmpty())
        return DecodeError{{"secret_env"}, WebhookMistake::tr("must name an environment variable that is set")};
    // Receivers' libraries decode the secret with or without its prefix.
    const QByteArray encoded = secret.startsWith(prefix) ? secret.sliced(prefix.size()) : secret;
    const auto key = QByteArray::fromBase64Encoding(encoded, QByteArray::AbortOnBase64DecodingErrors);
    return key && !key.decoded.isEmpty() ? key.decoded : secret;
}

} // namespace

Result<Webhook, DecodeError> webhookOf(const NotifySpec& spec, const QString& workspaceFolder)
{
    VariableExpander expander(workspaceFolder);
    const QString url = expander.expand(spec.url, {"url"}).trimmed();
    if (expander.mistake)
        return *expander.mistake;
    if (const Mismatch mismatch = codec::within("url", checkWebAddress(url)))
        return *mismatch;
    if (spec.secretEnv.isEmpty())
        return Webhook{QUrl(url), {}};
    const Result<QByteArray, DecodeError> key = signingKeyIn(spec.secretEnv);
    if (!key)
        return key.error();
    return Webhook{QUrl(url), *key};
}

} // namespace drawbridge::workspace

#include "lib/server/identity/keyset.h"

#include <QCoreApplication>
#include <QFile>
#include <QFileInfo>
#include <QScopeGuard>
#include <QTextStream>
#include <jwt/jwt.hpp>
#include <openssl/core_names.h>
#include <openssl/err.h>
#include <openssl/param_build.h>

namespace drawbridge::identity {
namespace {

struct KeyWords {
    Q_DECLARE_TR_FUNCTIONS(Identity)
};

/// RFC 7518 asks for no fewer. The upper bound keeps a check from holding up the wire.
constexpr int leastRsaBits = 2048;
constexpr int mostRsaBits = 8192;

template <auto release>
struct Releaser {
    void operator()(auto* object) const { release(object); }
};
template <class T, auto release>
using Owned = std::unique_ptr<T, Releaser<release>>;

QByteArray bytesOf(const Json& base64)
{
    return QByteArray::fromBase64(base64.string().toLatin1(), QByteArray::Base64UrlEncoding);
}

Owned<BIGNUM, BN_free> numberOf(const Json& base64)
{
    const QByteArray bytes = bytesOf(base64);
    const auto* digits = reinterpret_cast<const unsigned char*>(bytes.constData());
    return Owned<BIGNUM, BN_free>(BN_bin2bn(digits, static_cast<int>(bytes.size()), nullptr));
}

/// Empty when the parameters make no key of that type.
QByteArray pemOf(const char* type, OSSL_PARAM_BLD* builder)
{
    const Owned<OSSL_PARAM, OSSL_PARAM_free> parameters(OSSL_PARAM_BLD_to_param(builder));
    const Owned<EVP_PKEY_CTX, EVP_PKEY_CTX_free> context(EVP_PKEY_CTX_new_from_name(nullptr, type, nullptr));
    EVP_PKEY* made = nullptr;
    if (!parameters || !context || EVP_PKEY_fromdata_init(context.get()) != 1 ||
        EVP_PKEY_fromdata(context.get(), &made, EVP_PKEY_PUBLIC_KEY, parameters.get()) != 1)
        return {};
    const Owned<EVP_PKEY, EVP_PKEY_free> key(made);
    const Owned<BIO, BIO_free> out(BIO_new(BIO_s_mem()));
    if (!out || PEM_write_bio_PUBKEY(out.get(), key.get()) != 1)
        return {};
    char* text = nullptr;
    const long size = BIO_get_mem_data(out.get(), &text);
    return {text, size};
}

QByteArray rsaPemOf(const Json& jwk)
{
    const auto modulus = numberOf(jwk["n"]);
    const auto exponent = numberOf(jwk["e"]);
    const Owned<OSSL_PARAM_BLD, OSSL_PARAM_BLD_free> builder(OSSL_PARAM_BLD_new());
    if (!modulus || !exponent || !builder)
        return {};
    const int bits = BN_num_bits(modulus.get());
    // With an exponent of 1, any text is its own signature.
    if (bits < leastRsaBits || bits > mostRsaBits || BN_num_bits(exponent.get()) < 2)
        return {};
    OSSL_PARAM_BLD_push_BN(builder.get(), OSSL_PKEY_PARAM_RSA_N, modulus.get());
    OSSL_PARAM_BLD_push_BN(builder.get(), OSSL_PKEY_PARAM_RSA_E, exponent.get());
    return pemOf("RSA", builder.get());
}

QByteArray p256PemOf(const Json& jwk)
{
    constexpr qsizetype coordinateBytes = 32;
    constexpr char uncompressed = 4;
    const QByteArray point = uncompressed + bytesOf(jwk["x"]).rightJustified(coordinateBytes, '\0') +
                             bytesOf(jwk["y"]).rightJustified(coordinateBytes, '\0');
    const Owned<OSSL_PARAM_BLD, OSSL_PARAM_BLD_free> builder(OSSL_PARAM_BLD_new());
    if (!builder)
        return {};
    OSSL_PARAM_BLD_push_utf8_string(builder.get(), OSSL_PKEY_PARAM_GROUP_NAME, "P-256", 0);
    OSSL_PARAM_BLD_push_octet_string(builder.get(), OSSL_PKEY_PARAM_PUB_KEY, point.constData(), point.size());
    return pemOf("EC", builder.get());
}

std::optional<Key> signingKeyIn(const Json& jwk)
{
    Key key;
    if (jwk["kty"].string() == u"RSA")
        key = {Key::Algorithm::Rs256, jwk["kid"].string(), rsaPemOf(jwk)};
    else if (jwk["kty"].string() == u"EC" && jwk["crv"].string() == u"P-256")
        key = {Key::Algorithm::Es256, jwk["kid"].string(), p256PemOf(jwk)};
    else
        return std::nullopt;
    const bool isForSigning = jwk["use"].isNull() || jwk["use"].string() == u"sig";
    const bool isForItsAlgorithm = jwk["alg"].isNull() || jwk["alg"].string() == nameOf(key.algorithm);
    if (key.material.isEmpty() || !isForSigning || !isForItsAlgorithm)
        return std::nullopt;
    return key;
}

Result<QList<Key>> readKeyFile(const QString& path)
{
    // Opening a pipe would wait for its writer.
    if (!QFileInfo(path).isFile())
        return Error{KeyWords::tr("there is no such file")};
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return Error{file.errorString()};
    if (file.size() > maxKeySetBytes)
        return Error{KeyWords::tr("it is larger than %1 KiB").arg(maxKeySetBytes >> 10)};
    // The stream drops a byte order mark.
    return readKeySet(QTextStream(&file).readAll().toUtf8());
}

} // namespace

bool Key::fits(const Jwt& token) const
{
    const bool isNamed = id.isEmpty() || token.keyId().isEmpty() || id == token.keyId();
    return isNamed && token.algorithm() == nameOf(algorithm);
}

bool Key::hasSigned(const Jwt& token) const
{
    if (algorithm == Algorithm::Hs256)
        return token.isSignedWith(material);
    // An error that is left in this thread's queue would be blamed on its next TLS read.
    const auto clearErrors = qScopeGuard(ERR_clear_error);
    const auto verify =
        algorithm == Algorithm::Rs256 ? jwt::PEMSign<jwt::algo::RS256>::verify : jwt::PEMSign<jwt::algo::ES256>::verify;
    return verify(material.toStdString(), token.signedPart().toStdString(), token.signature().toStdString()).first;
}

Result<QList<Key>> readKeySet(QByteArrayView json)
{
    const Result<Json> set = Json::parse(json);
    if (!set || !(*set)["keys"].isArray())
        return Error{KeyWords::tr("it is not a JSON Web Key Set, which is an object with a list named keys")};
    const Json::Array& entries = (*set)["keys"].items();
    if (entries.size() > maxKeys)
        return Error{KeyWords::tr("it has more than %1 keys").arg(maxKeys)};
    const auto clearErrors = qScopeGuard(ERR_clear_error);
    QList<Key> keys;
    for (const Json& entry : entries) {
        if (const std::optional<Key> key = signingKeyIn(entry))
            keys.append(*key);
    }
    return keys;
}

Result<void> checkHasKeys(const QList<Key>& keys)
{
    if (keys.isEmpty())
        return Error{KeyWords::tr("it has no signing key for RS256, of 2048 to 8192 bits, or for ES256")};
    return {};
}

Result<QList<Key>> readLocalKeys(const workspace::IdentitySpec& spec)
{
    if (!spec.jwksFile.isEmpty())
        return readKeyFile(spec.jwksFile);
    const QByteArray secret = qgetenv(qPrintable(spec.secretEnv));
    if (secret.isEmpty())
        return Error{KeyWords::tr("the environment variable %1 is not set").arg(spec.secretEnv)};
    if (const Result<void> isLongEnough = checkSecret(secret, spec.secretEnv); !isLongEnough)
        return isLongEnough.error();
    return QList<Key>{{Key::Algorithm::Hs256, {}, secret}};
}

} // namespace drawbridge::identity

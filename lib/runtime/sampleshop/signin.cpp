#include "lib/runtime/sampleshop/signin.h"

#include "lib/base/core/ids.h"

#include <QDateTime>
#include <jwt/jwt.hpp>
#include <openssl/core_names.h>

namespace drawbridge::sampleshop {
namespace {

struct SigningKey {
    QString id;
    std::string privatePem;
    Json jwk;
};

QString coordinateOf(EVP_PKEY* key, const char* name)
{
    BIGNUM* value = nullptr;
    EVP_PKEY_get_bn_param(key, name, &value);
    QByteArray bytes(32, '\0');
    BN_bn2binpad(value, reinterpret_cast<unsigned char*>(bytes.data()), int(bytes.size()));
    BN_free(value);
    return QString::fromLatin1(bytes.toBase64(QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals));
}

SigningKey makeSigningKey()
{
    const jwt::EC_PKEY_uptr key(EVP_PKEY_Q_keygen(nullptr, nullptr, "EC", "P-256"), jwt::ev_pkey_deletor);
    const jwt::BIO_uptr pem(BIO_new(BIO_s_mem()), jwt::bio_deletor);
    PEM_write_bio_PrivateKey(pem.get(), key.get(), nullptr, nullptr, 0, nullptr, nullptr);
    char* text = nullptr;
    const size_t size = BIO_get_mem_data(pem.get(), &text);
    const QString id = randomUuid();
    return {id, std::string(text, size),
            Json::Object{{"kty", "EC"},
                         {"crv", "P-256"},
                         {"kid", id},
                         {"x", coordinateOf(key.get(), OSSL_PKEY_PARAM_EC_PUB_X)},
                         {"y", coordinateOf(key.get(), OSSL_PKEY_PARAM_EC_PUB_Y)}}};
}

const SigningKey& signingKey()
{
    static const SigningKey key = makeSigningKey();
    return key;
}

} // namespace

Json publicKeys()
{
    return Json::Object{Json::Member{"keys", Json::Array{signingKey().jwk}}};
}

QString tokenFor(const QString& subject, Millis lifetime)
{
    jwt::jwt_object token{jwt::params::algorithm("ES256"), jwt::params::secret(signingKey().privatePem)};
    token.header().add_header("kid", signingKey().id.toStdString());
    token.add_claim("iss", address.toString().toStdString());
    token.add_claim("aud", std::string("chat"));
    token.add_claim("sub", subject.toStdString());
    token.add_claim("name", std::string("Sample customer"));
    token.add_claim("email", subject.toStdString() + "@mail.example");
    token.add_claim("exp", static_cast<int64_t>((QDateTime::currentMSecsSinceEpoch() + lifetime.count()) / 1000));
    return QString::fromStdString(token.signature());
}

} // namespace drawbridge::sampleshop

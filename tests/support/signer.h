#pragma once

// A company's sign-in, for tests. A test that includes this links `lib/server/identity`.

#include "tests/support/testing.h"

#include <jwt/jwt.hpp>
#include <openssl/core_names.h>

namespace drawbridge::testing {

inline QByteArray base64Url(const QByteArray& bytes)
{
    return bytes.toBase64(QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals);
}

/// One key, and the tokens that it signs. Their issuer is "id" and their audience "shop", unless they say otherwise.
class Signer
{
public:
    static Signer rsa(const QString& kid, size_t bits = 2048)
    {
        const jwt::EC_PKEY_uptr key(EVP_PKEY_Q_keygen(nullptr, nullptr, "RSA", bits), jwt::ev_pkey_deletor);
        return {"RS256", privatePem(key.get()), jwt::PEMSign<jwt::algo::RS256>::sign,
                Json::Object{{"kty", "RSA"},
                             {"kid", kid},
                             {"n", number(key.get(), OSSL_PKEY_PARAM_RSA_N)},
                             {"e", number(key.get(), OSSL_PKEY_PARAM_RSA_E)}}};
    }
    static Signer ec(const QString& kid)
    {
        const jwt::EC_PKEY_uptr key(EVP_PKEY_Q_keygen(nullptr, nullptr, "EC", "P-256"), jwt::ev_pkey_deletor);
        return {"ES256", privatePem(key.get()), jwt::PEMSign<jwt::algo::ES256>::sign,
                Json::Object{{"kty", "EC"},
                             {"crv", "P-256"},
                             {"kid", kid},
                             {"x", number(key.get(), OSSL_PKEY_PARAM_EC_PUB_X)},
                             {"y", number(key.get(), OSSL_PKEY_PARAM_EC_PUB_Y)}}};
    }
    static Signer secret(const QByteArray& secret)
    {
        return {"HS256", secret.toStdString(), jwt::HMACSign<jwt::algo::HS256>::sign, {}};
    }

    /// `claims` and `header` are members that stand in place of the usual ones. A null takes one away.
    QString token(const QByteArray& claims = {}, const QByteArray& header = {}) const
    {
        const QByteArray body = part(Json::Object{{"alg", algorithm}, {"kid", jwk["kid"]}}, header) + '.' +
                                part(json("{'iss':'id','aud':'shop','sub':'ann','exp':99999999999}"), claims);
        return body + '.' + base64Url(QByteArray::fromStdString(sign(privateKey, body.toStdString()).first));
    }
    QByteArray keySet() const { return "{\"keys\":[" + jwk.compact() + "]}"; }

    QString algorithm;
    std::string privateKey;
    jwt::sign_func_t sign;
    Json jwk;

private:
    static QByteArray part(Json usual, const QByteArray& changes)
    {
        const Json changed = json('{' + changes + '}');
        for (const Json::Member& member : changed.members()) {
            usual.remove(member.key);
            if (!member.value.isNull())
                usual.set(member.key, member.value);
        }
        return base64Url(usual.compact());
    }
    static std::string privatePem(EVP_PKEY* key)
    {
        const jwt::BIO_uptr out(BIO_new(BIO_s_mem()), jwt::bio_deletor);
        PEM_write_bio_PrivateKey(out.get(), key, nullptr, nullptr, 0, nullptr, nullptr);
        char* text = nullptr;
        const size_t size = BIO_get_mem_data(out.get(), &text);
        return {text, size};
    }
    static QString number(EVP_PKEY* key, const char* name)
    {
        BIGNUM* value = nullptr;
        EVP_PKEY_get_bn_param(key, name, &value);
        QByteArray bytes(BN_num_bytes(value), '\0');
        BN_bn2bin(value, reinterpret_cast<unsigned char*>(bytes.data()));
        BN_free(value);
        return base64Url(bytes);
    }
};

} // namespace drawbridge::testing

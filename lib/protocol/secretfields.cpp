#include "lib/protocol/secretfields.h"

#include "lib/protocol/framespec.h"

#include <algorithm>

namespace drawbridge {
namespace {

using KeyList = std::vector<QByteArrayView>;

bool isListed(const KeyList& keys, QByteArrayView key)
{
    return std::ranges::find(keys, key) != keys.end();
}

void addOnce(KeyList& keys, QByteArrayView key)
{
    if (!isListed(keys, key))
        keys.push_back(key);
}

/// Adds the names of the addresses among these fields, at any depth.
void collectAddresses(const FieldSpecs& fields, KeyList& keys)
{
    for (const FieldSpec& field : fields) {
        if (field.secrecy == Secrecy::Address)
            addOnce(keys, field.name);
        collectAddresses(field.fields, keys);
        for (const WordSpec& word : field.words)
            collectAddresses(word.fields, keys);
    }
}

struct DeclaredKeys {
    KeyList secrets;
    KeyList addressHolders;
    KeyList innerAddresses;

    DeclaredKeys()
    {
        for (const FrameSpec& frame : allFrames()) {
            for (const FieldSpec& field : frame.fields)
                add(field);
        }
    }

    void add(const FieldSpec& field)
    {
        KeyList inner;
        collectAddresses(field.fields, inner);
        for (const QByteArrayView key : inner)
            addOnce(innerAddresses, key);
        if (field.secrecy == Secrecy::Address || !inner.empty())
            addOnce(addressHolders, field.name);
        if (field.secrecy == Secrecy::Secret)
            addOnce(secrets, field.name);
    }
};

const DeclaredKeys& declaredKeys()
{
    static const DeclaredKeys keys;
    return keys;
}

} // namespace

bool isSecretIn(FrameType type, const QString& key)
{
    const auto isThatSecret = [&](const FieldSpec& field) {
        return field.secrecy == Secrecy::Secret && key == QLatin1String(field.name);
    };
    return std::ranges::any_of(allFrames(), [&](const FrameSpec& frame) {
        return frame.type == type && std::ranges::any_of(frame.fields, isThatSecret);
    });
}

bool isSecretInAnyFrame(QByteArrayView key)
{
    return isListed(declaredKeys().secrets, key);
}

bool holdsAddresses(QByteArrayView key)
{
    return isListed(declaredKeys().addressHolders, key);
}

bool isInnerAddress(QByteArrayView key)
{
    return isListed(declaredKeys().innerAddresses, key);
}

} // namespace drawbridge

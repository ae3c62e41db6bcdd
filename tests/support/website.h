#pragma once

#include "tests/support/testing.h"

#include <QTcpServer>
#include <QTcpSocket>

namespace drawbridge::testing {

/// Serves pages to a real browser on loopback. The request for a path that has no page waits until it has one.
class Website
{
public:
    Website()
    {
        m_server.listen(QHostAddress::LocalHost);
        QObject::connect(&m_server, &QTcpServer::newConnection, &m_server, [this] {
            while (QTcpSocket* socket = m_server.nextPendingConnection())
                QObject::connect(socket, &QTcpSocket::readyRead, socket, [this, socket] { read(*socket); });
        });
        put("/favicon.ico", {});
    }

    QUrl url(const QString& path) const { return {QString("http://127.0.0.1:%1").arg(m_server.serverPort()) + path}; }

    /// Each of `headers` ends in CRLF.
    QUrl put(const QString& path, const QByteArray& body, const QByteArray& headers = {})
    {
        const QByteArray page = "<!doctype html><html lang=uk><title>Test page</title>" + body;
        m_responses[path] = "HTTP/1.1 200 OK\r\nConnection: close\r\nCache-Control: no-store\r\n"
                            "Content-Type: text/html; charset=utf-8\r\n" +
                            headers + "\r\n" + page;
        for (QTcpSocket* socket : m_waiting.take(path))
            respond(*socket, path);
        return url(path);
    }

    /// With their queries.
    QStringList requested;

private:
    void read(QTcpSocket& socket)
    {
        if (!socket.peek(socket.bytesAvailable()).contains("\r\n\r\n"))
            return;
        requested.append(socket.readAll().split(' ').value(1));
        const QString path = requested.last().section('?', 0, 0);
        if (m_responses.contains(path))
            respond(socket, path);
        else
            m_waiting[path].append(&socket);
    }

    void respond(QTcpSocket& socket, const QString& path)
    {
        socket.write(m_responses[path]);
        socket.disconnectFromHost();
    }

    QHash<QString, QByteArray> m_responses;
    QHash<QString, QList<QTcpSocket*>> m_waiting;
    QTcpServer m_server;
};

/// An executable shell script, to stand for a browser.
inline QString fakeBrowser(const QByteArray& script)
{
    static int count = 0;
    QString path = writeFile(QString("browser-%1.sh").arg(++count), "#!/bin/sh\n" + script + '\n');
    QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    return path;
}

} // namespace drawbridge::testing

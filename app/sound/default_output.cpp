#include "app/sound/default_output.h"

#ifdef DUELO_LIBPULSE
#include <pulse/pulseaudio.h>

#include <optional>
#include <string>
#else
#include <QAudioDevice>
#include <QCoreApplication>
#include <QMediaDevices>
#endif

namespace duelo {

#ifdef DUELO_LIBPULSE

// Qt 6.4 does not report a change of PulseAudio's default sink, so the server is asked directly.
namespace {

struct SinkWatcher {
    std::function<void()> handler;
    std::optional<std::string> sinkName;
};

void compareDefaultSink(pa_context * /*context*/, const pa_server_info *server, void *data)
{
    auto &watcher = *static_cast<SinkWatcher *>(data);
    if (!server)
        return;
    const std::string sinkName = server->default_sink_name ? server->default_sink_name : "";
    if (watcher.sinkName && watcher.sinkName != sinkName)
        watcher.handler();
    watcher.sinkName = sinkName;
}

void requestDefaultSink(pa_context *context, void *data)
{
    if (pa_operation *request = pa_context_get_server_info(context, compareDefaultSink, data))
        pa_operation_unref(request);
}

void subscribeWhenReady(pa_context *context, void *data)
{
    if (pa_context_get_state(context) != PA_CONTEXT_READY)
        return;
    if (pa_operation *request = pa_context_subscribe(context, PA_SUBSCRIPTION_MASK_SERVER, nullptr, nullptr))
        pa_operation_unref(request);
    requestDefaultSink(context, data);
}

} // namespace

void watchDefaultOutput(const std::function<void()> &handler)
{
    // All three live until the process ends.
    auto *watcher = new SinkWatcher{handler, {}};
    pa_threaded_mainloop *loop = pa_threaded_mainloop_new();
    pa_context *context = pa_context_new(pa_threaded_mainloop_get_api(loop), "duelo-sound");
    const auto handleEvent = [](pa_context *source, pa_subscription_event_type_t, uint32_t, void *data) {
        requestDefaultSink(source, data);
    };
    pa_context_set_state_callback(context, subscribeWhenReady, watcher);
    pa_context_set_subscribe_callback(context, handleEvent, watcher);
    pa_context_connect(context, nullptr, PA_CONTEXT_NOAUTOSPAWN, nullptr);
    pa_threaded_mainloop_start(loop);
}

#else

void watchDefaultOutput(const std::function<void()> &handler)
{
    const auto compareDevice = [handler, deviceId = QMediaDevices::defaultAudioOutput().id()] {
        if (QMediaDevices::defaultAudioOutput().id() != deviceId)
            handler();
    };
    QObject::connect(new QMediaDevices(qApp), &QMediaDevices::audioOutputsChanged, qApp, compareDevice);
}

#endif

} // namespace duelo

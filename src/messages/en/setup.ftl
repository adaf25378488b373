# The model's step of the set-up page, and the model's line in `doctor`.

setup-no-model = Without a model, only built-in rules read a spec. They find open questions, placeholders and some usual omissions, and miss most gaps that take understanding.
setup-model-later = To add a model, set SPEC_REFINER_MODEL and SPEC_REFINER_MODEL_KEY, and restart the service.
setup-model-in-use = Specs are read by { $model }.
setup-continue = Continue
setup-skip-model = Continue without a model
setup-keep-model = Keep { $model }
setup-back-to-model = Choose a model

setup-model-title = Choose a model
setup-model-intro = A model reads each spec and asks about its gaps. The provider gets the spec, the replies and related files of the repository, and bills you for the calls.
setup-model-provider = Provider
setup-model-anthropic = Anthropic
setup-model-openai = OpenAI, or a compatible server
setup-model-name = Model
setup-model-name-hint = As the provider names it, such as claude-sonnet-5-6.
setup-model-key = Key
setup-model-key-hint = It is stored on this machine and never shown again.
setup-model-url = Address
setup-model-url-hint = Leave it empty for Anthropic and OpenAI. For Ollama it is http://127.0.0.1:11434/v1, with no key.
setup-model-workspace = Workspace
setup-model-workspace-hint = Only for an Anthropic key that belongs to no workspace.
setup-model-test = Test and save

setup-model-needs-provider = Choose a provider.
setup-model-needs-name = Type the model's name, without spaces.
setup-model-needs-key = Give a key, or the address of a server that needs none.
setup-model-bad-key = The key holds a space or a character that no key has. Paste it again.
setup-model-bad-url = The address must start with https:// or http://, and hold no password or query.
setup-model-failed = Nothing was saved: { $reason }
setup-model-overruled-title = The model is set already
setup-model-overruled = SPEC_REFINER_MODEL is set, and wins over this page. Change it there.

doctor-no-model = none. { setup-no-model }
doctor-get-model = To get one: set SPEC_REFINER_MODEL to anthropic:NAME or openai:NAME with SPEC_REFINER_MODEL_KEY, or to claude or copilot if that program is installed and logged in. Before the App exists, the set-up page can do it too.
doctor-stored-model-fix = set SPEC_REFINER_MODEL and SPEC_REFINER_MODEL_KEY, which win over the set-up page's choice, or correct { $file }

action-token-refused = the token was refused
action-no-copilot = Copilot is not available ({ $cause }). It needs copilot-requests: write in the workflow, and the owner's seat or the organisation's policy. For another model, set the workflow's inputs model and model-key

hosting-organisation = 用于组织仓库的 App 必须在该组织中创建。留空则在你的 { $host } 个人账户中创建，只能用于你自己的仓库。
hosting-personal-token = 输入 `token` 是个人访问令牌，它无法创建检查，还会以其所有者的名义发言；请删除该输入，或改用 GitHub App 的安装令牌
